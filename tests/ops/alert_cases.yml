# For `promtool test rules`. Each alert is seen quiet, and then firing.
rule_files: [../../ops/prometheus/alerts.yml]
evaluation_interval: 15s

tests:
  - name: a service that stops answering, and one that leaves DNS
    interval: 15s
    input_series:
      - { series: 'up{job="gateway"}', values: 1x15 }
      - { series: 'up{job="engine"}', values: 1x15 }
      - { series: 'up{job="timer"}', values: 1x5 0x10 }
      - { series: 'up{job="scoreboard"}', values: 1x15 }
      - { series: 'up{job="arena"}', values: 1x15 }
      - { series: 'up{job="community"}', values: 1x15 }
      - { series: 'up{job="story"}', values: 1x5 stale }
      - { series: 'up{job="engine", instance="b"}', values: 0x15 }
    alert_rule_test:
      - { alertname: ServiceMissing, eval_time: 90s }
      - alertname: ServiceMissing
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: timer }
            exp_annotations:
              summary: No timer is running.
              runbook: docs/operators/runbook.md#servicemissing
          - exp_labels: { severity: critical, job: story }
            exp_annotations:
              summary: No story is running.
              runbook: docs/operators/runbook.md#servicemissing

  - name: an election passes, and a Redis stays away
    interval: 15s
    input_series:
      - { series: 'vampir_replicas_missing{of="nats", instance="a"}', values: 0 1 1 0x13 }
      - { series: 'vampir_replicas_missing{of="redis", instance="a"}', values: 0x5 1x10 }
      - { series: 'vampir_replicas_missing{of="redis", instance="b"}', values: 0x5 1x10 }
    alert_rule_test:
      - { alertname: ReplicaMissing, eval_time: 90s }
      - alertname: ReplicaMissing
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, of: redis }
            exp_annotations:
              summary: Of three redis servers, 1 cannot stand in for another.
              runbook: docs/operators/runbook.md#replicamissing

  - name: one handover, and then many
    interval: 15s
    input_series:
      - { series: 'vampir_partitions_held{service="engine", instance="a"}', values: 8 16 8x3 16 8 16 8 16 8 16 8 16 8 }
      - { series: 'vampir_partitions_held{service="engine", instance="b"}', values: 8 0 8x3 0 8 0 8 0 8 0 8 0 8 }
    alert_rule_test:
      - { alertname: HandoversFrequent, eval_time: 1m }
      - alertname: HandoversFrequent
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: warning, service: engine }
            exp_annotations:
              summary: The engine's partitions keep changing hands.
              runbook: docs/operators/runbook.md#handoversfrequent

  - name: one process loses Redis
    interval: 15s
    input_series:
      - { series: 'vampir_ready{port="store", instance="a"}', values: 1x5 0x10 }
      - { series: 'vampir_ready{port="store", instance="b"}', values: 1x15 }
      - { series: 'vampir_ready{port="broker", instance="a"}', values: 1x15 }
    alert_rule_test:
      - { alertname: BrokerUnreachable, eval_time: 90s }
      - alertname: BrokerUnreachable
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, port: store }
            exp_annotations:
              summary: A service cannot reach Redis.
              runbook: docs/operators/runbook.md#brokerunreachable

  - name: a handover passes, a lasting gap does not
    interval: 15s
    input_series:
      - { series: 'vampir_partitions_held{job="engine", instance="a"}', values: 8x15 }
      - { series: 'vampir_partitions_held{job="engine", instance="b"}', values: 8 8 0 8 8 8 3x10 }
    alert_rule_test:
      - { alertname: PartitionsUnserved, eval_time: 45s }
      - alertname: PartitionsUnserved
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: engine }
            exp_annotations:
              summary: The engine holds 11 of 16 partitions.
              runbook: docs/operators/runbook.md#partitionsunserved

  - name: one burst of repeats passes, a steady stream does not
    interval: 15s
    input_series:
      - { series: 'vampir_repeats_total', values: 0 200x7 200+100x10 }
    alert_rule_test:
      - { alertname: CommandsUnanswered, eval_time: 90s }
      - alertname: CommandsUnanswered
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Gateways keep repeating commands that no engine answers.
              runbook: docs/operators/runbook.md#commandsunanswered

  - name: the first bug counts, a lost fence does not
    interval: 15s
    input_series:
      - { series: 'vampir_rooms_dropped_total{cause="fenced"}', values: 0+1x15 }
      - { series: 'vampir_rooms_dropped_total{cause="bug"}', values: _x8 1x7 }
    alert_rule_test:
      - { alertname: RoomFailed, eval_time: 1m }
      - alertname: RoomFailed
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An engine met a bug in a room.
              runbook: docs/operators/runbook.md#roomfailed

  - name: an old bug is forgotten, a new one counts
    interval: 15s
    input_series:
      - { series: 'vampir_rooms_dropped_total{cause="bug"}', values: 1x59 2x5 }
    alert_rule_test:
      - { alertname: RoomFailed, eval_time: 12m }
      - alertname: RoomFailed
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An engine met a bug in a room.
              runbook: docs/operators/runbook.md#roomfailed

  - name: a frozen copy
    interval: 15s
    input_series:
      - { series: 'up{job="engine", instance="a"}', values: 1x5 0x10 }
    alert_rule_test:
      - { alertname: CopyUnresponsive, eval_time: 2m }
      - alertname: CopyUnresponsive
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, job: engine, instance: a }
            exp_annotations:
              summary: The engine at a does not answer.
              runbook: docs/operators/runbook.md#copyunresponsive

  - name: one engine is too few, one timer is not
    interval: 15s
    input_series:
      - { series: 'up{job="engine", instance="a"}', values: 1x30 }
      - { series: 'up{job="engine", instance="b"}', values: 1x3 stale }
      - { series: 'up{job="timer"}', values: 1x30 }
    alert_rule_test:
      - { alertname: NoSpare, eval_time: 5m }
      - alertname: NoSpare
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: engine }
            exp_annotations:
              summary: Only one engine is running.
              runbook: docs/operators/runbook.md#nospare

  - name: the third restart
    interval: 15s
    input_series:
      - { series: 'process_start_time_seconds{job="story", instance="a"}', values: 1x3 2x3 3x3 4x3 }
    alert_rule_test:
      - { alertname: RestartLoop, eval_time: 150s }
      - alertname: RestartLoop
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, job: story, instance: a }
            exp_annotations:
              summary: The story at a keeps restarting.
              runbook: docs/operators/runbook.md#restartloop

  - name: commands slow down
    interval: 15s
    input_series:
      - { series: 'vampir_command_seconds_bucket{le="0.5"}', values: 0+100x5 500x25 }
      - { series: 'vampir_command_seconds_bucket{le="1"}', values: 0+100x30 }
      - { series: 'vampir_command_seconds_bucket{le="+Inf"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: CommandsSlow, eval_time: 3m }
      - alertname: CommandsSlow
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One command in twenty waits over half a second.
              runbook: docs/operators/runbook.md#commandsslow

  - name: the disk slows down
    interval: 15s
    input_series:
      - { series: 'vampir_append_seconds_bucket{le="0.1"}', values: 0+100x5 500x25 }
      - { series: 'vampir_append_seconds_bucket{le="0.25"}', values: 0+100x30 }
      - { series: 'vampir_append_seconds_bucket{le="+Inf"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: JournalSlow, eval_time: 3m }
      - alertname: JournalSlow
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One append in twenty takes over 100 ms.
              runbook: docs/operators/runbook.md#journalslow

  - name: alarms ring late
    interval: 15s
    input_series:
      - { series: 'vampir_timer_lateness_seconds_bucket{le="1"}', values: 0+100x5 500x25 }
      - { series: 'vampir_timer_lateness_seconds_bucket{le="2.5"}', values: 0+100x30 }
      - { series: 'vampir_timer_lateness_seconds_bucket{le="+Inf"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: TimerLate, eval_time: 1m }
      - alertname: TimerLate
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Clocks run out over a second late.
              runbook: docs/operators/runbook.md#timerlate

  - name: a reader falls behind
    interval: 15s
    input_series:
      - { series: 'vampir_consumer_lag_seconds_bucket{model="story", le="5"}', values: 0+100x5 500x25 }
      - { series: 'vampir_consumer_lag_seconds_bucket{model="story", le="10"}', values: 0+100x30 }
      - { series: 'vampir_consumer_lag_seconds_bucket{model="story", le="+Inf"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: ReaderBehind, eval_time: 3m }
      - alertname: ReaderBehind
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, model: story }
            exp_annotations:
              summary: The story is over 5 s behind the journal.
              runbook: docs/operators/runbook.md#readerbehind

  - name: a gateway runs out of processor
    interval: 15s
    input_series:
      - { series: 'vampir_event_loop_lag_seconds_bucket{job="gateway", instance="a", le="0.1"}', values: 0+100x5 500x25 }
      - { series: 'vampir_event_loop_lag_seconds_bucket{job="gateway", instance="a", le="0.25"}', values: 0+100x30 }
      - { series: 'vampir_event_loop_lag_seconds_bucket{job="gateway", instance="a", le="+Inf"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: ProcessOverloaded, eval_time: 3m }
      - alertname: ProcessOverloaded
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: gateway, instance: a }
            exp_annotations:
              summary: The gateway at a keeps work waiting over 100 ms.
              runbook: docs/operators/runbook.md#processoverloaded

  - name: a few sleeping phones pass, a hall does not
    interval: 15s
    input_series:
      - { series: 'vampir_slow_sockets_total', values: 0 1 2 3 3 3 60x9 }
    alert_rule_test:
      - { alertname: SocketsCut, eval_time: 1m }
      - alertname: SocketsCut
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Many phones were cut off for not reading.
              runbook: docs/operators/runbook.md#socketscut

  - name: one takeover passes, constant gaps do not
    interval: 15s
    input_series:
      - { series: 'vampir_resyncs_total', values: 0 30x15 30+5x24 }
    alert_rule_test:
      - { alertname: ResyncsFrequent, eval_time: 4m }
      - alertname: ResyncsFrequent
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Gateways keep missing updates.
              runbook: docs/operators/runbook.md#resyncsfrequent

  - name: an arena meets a bug, and falls behind
    interval: 15s
    input_series:
      - { series: 'vampir_runs_dropped_total{cause="bug"}', values: 0x10 1x20 }
      - { series: 'vampir_ticks_total{instance="a"}', values: 0+1000x30 }
      - { series: 'vampir_ticks_missed_total{instance="a"}', values: 0+10x15 350+200x15 }
    alert_rule_test:
      - { alertname: RunFailed, eval_time: 2m }
      - { alertname: ArenaOverloaded, eval_time: 4m }
      - alertname: RunFailed
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An arena met a bug in a run.
              runbook: docs/operators/runbook.md#runfailed
      - alertname: ArenaOverloaded
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: The arena at a plays its runs too slowly.
              runbook: docs/operators/runbook.md#arenaoverloaded

  - name: one erasure is finished, and another is not
    interval: 1m
    input_series:
      - { series: 'vampir_community_backlog{kind="site:erasures"}', values: 1x2 0x8 1x15 }
    alert_rule_test:
      - { alertname: ErasureStuck, eval_time: 15m }
      - alertname: ErasureStuck
        eval_time: 24m
        exp_alerts:
          - exp_labels: { severity: warning, kind: "site:erasures" }
            exp_annotations:
              summary: Something that was deleted on the site has waited 10 minutes to be erased.
              runbook: docs/operators/runbook.md#erasurestuck
