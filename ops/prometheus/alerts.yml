# Each alert has an entry of the same name in docs/operators/runbook.md. "critical" means that play has stopped
# for someone; "warning", that it is slower or one fault from stopping.
groups:
  - name: availability
    rules:
      - alert: ServiceMissing
        expr: >
          max by (job) (up) == 0
          or absent(up{job="gateway"}) or absent(up{job="engine"}) or absent(up{job="timer"})
          or absent(up{job="scoreboard"}) or absent(up{job="story"}) or absent(up{job="arena"})
          or absent(up{job="community"})
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: No {{ $labels.job }} is running.
          runbook: docs/operators/runbook.md#servicemissing

      - alert: BrokerUnreachable
        expr: min by (port) (vampir_ready) == 0
        for: 15s
        labels: { severity: critical }
        annotations:
          summary: A service cannot reach {{ if eq $labels.port "store" }}Redis{{ else }}NATS{{ end }}.
          runbook: docs/operators/runbook.md#brokerunreachable

      - alert: PartitionsUnserved
        expr: sum by (job, service) (vampir_partitions_held) < 16
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.job }} holds {{ $value }} of 16 partitions.
          runbook: docs/operators/runbook.md#partitionsunserved

      - alert: CommandsUnanswered
        expr: sum(rate(vampir_repeats_total[30s])) > 0.5
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Gateways keep repeating commands that no engine answers.
          runbook: docs/operators/runbook.md#commandsunanswered

      # The series begins at the first failure, which increase() alone would miss.
      - alert: RoomFailed
        expr: >
          sum(
            increase(vampir_rooms_dropped_total{cause="bug"}[10m]) > 0
            or vampir_rooms_dropped_total{cause="bug"} unless vampir_rooms_dropped_total offset 10m
          ) > 0
        labels: { severity: warning }
        annotations:
          summary: An engine met a bug in a room.
          runbook: docs/operators/runbook.md#roomfailed

      - alert: RunFailed
        expr: sum(increase(vampir_runs_dropped_total{cause="bug"}[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: An arena met a bug in a run.
          runbook: docs/operators/runbook.md#runfailed

      - alert: CopyUnresponsive
        expr: up == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.job }} at {{ $labels.instance }} does not answer.
          runbook: docs/operators/runbook.md#copyunresponsive

      - alert: NoSpare
        expr: sum by (job) (up{job=~"gateway|engine"}) == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Only one {{ $labels.job }} is running.
          runbook: docs/operators/runbook.md#nospare

      - alert: ReplicaMissing
        expr: max by (of) (vampir_replicas_missing) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: Of three {{ $labels.of }} servers, {{ $value }} cannot stand in for another.
          runbook: docs/operators/runbook.md#replicamissing

      - alert: HandoversFrequent
        expr: sum by (service) (changes(vampir_partitions_held[10m])) > 20
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.service }}'s partitions keep changing hands.
          runbook: docs/operators/runbook.md#handoversfrequent

      - alert: RestartLoop
        expr: changes(process_start_time_seconds[10m]) > 2
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.job }} at {{ $labels.instance }} keeps restarting.
          runbook: docs/operators/runbook.md#restartloop

  - name: speed
    rules:
      - alert: CommandsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(vampir_command_seconds_bucket[1m]))) > 0.5
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: One command in twenty waits over half a second.
          runbook: docs/operators/runbook.md#commandsslow

      - alert: JournalSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(vampir_append_seconds_bucket[1m]))) > 0.1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: One append in twenty takes over 100 ms.
          runbook: docs/operators/runbook.md#journalslow

      - alert: TimerLate
        expr: histogram_quantile(0.95, sum by (le) (rate(vampir_timer_lateness_seconds_bucket[5m]))) > 1
        labels: { severity: warning }
        annotations:
          summary: Clocks run out over a second late.
          runbook: docs/operators/runbook.md#timerlate

      - alert: ReaderBehind
        expr: histogram_quantile(0.95, sum by (le, model) (rate(vampir_consumer_lag_seconds_bucket[1m]))) > 5
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.model }} is over 5 s behind the journal.
          runbook: docs/operators/runbook.md#readerbehind

      - alert: ProcessOverloaded
        expr: histogram_quantile(0.95, rate(vampir_event_loop_lag_seconds_bucket[1m])) > 0.1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.job }} at {{ $labels.instance }} keeps work waiting over 100 ms.
          runbook: docs/operators/runbook.md#processoverloaded

      - alert: ArenaOverloaded
        expr: rate(vampir_ticks_missed_total[1m]) > 0.05 * rate(vampir_ticks_total[1m])
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: The arena at {{ $labels.instance }} plays its runs too slowly.
          runbook: docs/operators/runbook.md#arenaoverloaded

      - alert: ErasureStuck
        expr: max by (kind) (vampir_community_backlog) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Something that was deleted on the site has waited 10 minutes to be erased.
          runbook: docs/operators/runbook.md#erasurestuck

      - alert: SocketsCut
        expr: sum(increase(vampir_slow_sockets_total[5m])) > 20
        labels: { severity: warning }
        annotations:
          summary: Many phones were cut off for not reading.
          runbook: docs/operators/runbook.md#socketscut

      - alert: ResyncsFrequent
        expr: sum(rate(vampir_resyncs_total[1m])) > 0.1
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: Gateways keep missing updates.
          runbook: docs/operators/runbook.md#resyncsfrequent
