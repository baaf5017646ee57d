# The whole game as a cluster. See docs/operators/deployment.md.

x-kept: &kept
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-checked: &checked
  interval: 5s
  timeout: 4s
  retries: 3
  start_period: 60s

x-settings: &settings
  VAMPIR_HOST: 0.0.0.0
  VAMPIR_PORT: "9100"
  VAMPIR_REDIS_URL: redis://:${REDIS_PASSWORD:?run ops/write-env}@${REDIS_SERVERS:-redis:6379}
  VAMPIR_LOG_LEVEL: ${VAMPIR_LOG_LEVEL:-info}

x-service: &service
  <<: *kept
  image: vampir-koylu:local
  pull_policy: never
  init: true
  read_only: true
  # A workbook being written, and a backup that is piped in.
  tmpfs: ["/tmp:size=512m"]
  cap_drop: [ALL]
  networks: [inside, replicas]
  # Only an engine may create the journal.
  depends_on:
    engine: { condition: service_healthy }
  healthcheck:
    <<: *checked
    test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:9100/readyz')"]

services:
  balancer:
    <<: *kept
    image: caddy:2.10.0-alpine
    environment:
      VAMPIR_PUBLIC_URL: ${VAMPIR_PUBLIC_URL:?run ops/write-env}
    ports: ["80:80", "443:443"]
    networks: [front]
    volumes:
      - ./ops/balancer:/etc/caddy:ro
      - certificates:/data
    ulimits:
      nofile: 65536
    healthcheck:
      <<: *checked
      test: [CMD, nc, -z, 127.0.0.1, "80"]

  gateway:
    <<: *service
    command: [service, gateway]
    environment:
      <<: *settings
      VAMPIR_PORT: "8000"
      VAMPIR_OPS_PORT: "9100"
      VAMPIR_PUBLIC_URL: ${VAMPIR_PUBLIC_URL:?run ops/write-env}
      VAMPIR_TURNSTILE_SITE_KEY: ${VAMPIR_TURNSTILE_SITE_KEY:-}
      VAMPIR_TURNSTILE_SECRET: ${VAMPIR_TURNSTILE_SECRET:-}
      VAMPIR_NATS_URL: nats://gateway:${NATS_GATEWAY_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}
      # Docker's own networks. No gateway port is published, so guests come only through the balancer.
      FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [front, inside, replicas]
    ulimits:
      nofile: 65536
    deploy:
      replicas: ${VAMPIR_GATEWAYS:-2}

  engine:
    <<: *service
    build: .
    command: [service, engine]
    environment:
      <<: *settings
      VAMPIR_ZONE: ${VAMPIR_ZONE:-UTC}
      VAMPIR_AGEING_SPEED: ${VAMPIR_AGEING_SPEED:-1}
      VAMPIR_NATS_URL: nats://engine:${NATS_ENGINE_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}
    depends_on:
      nats: { condition: service_healthy }
      redis: { condition: service_healthy }
    deploy:
      replicas: ${VAMPIR_ENGINES:-2}

  timer:
    <<: *service
    command: [service, timer]
    environment:
      <<: *settings
      VAMPIR_NATS_URL: nats://timer:${NATS_TIMER_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}

  scoreboard:
    <<: *service
    command: [service, scoreboard]
    environment:
      <<: *settings
      VAMPIR_NATS_URL: nats://scoreboard:${NATS_SCOREBOARD_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}

  story:
    <<: *service
    command: [service, story]
    environment:
      <<: *settings
      VAMPIR_NATS_URL: nats://story:${NATS_STORY_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}

  arena:
    <<: *service
    command: [service, arena]
    environment:
      <<: *settings
      VAMPIR_NATS_URL: nats://arena:${NATS_ARENA_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}
    deploy:
      replicas: ${VAMPIR_ARENAS:-2}

  community:
    <<: *service
    command: [service, community]
    environment:
      <<: *settings
      VAMPIR_NATS_URL: nats://community:${NATS_COMMUNITY_PASSWORD:?run ops/write-env}@${NATS_SERVERS:-nats:4222}

  nats: &nats
    <<: *kept
    image: nats:2.11.9-alpine
    command: [sh, /etc/nats/supervise, /data, "http://127.0.0.1:8222", nats-server, --config, /etc/nats/nats.conf]
    # NATS parses each value as configuration, so without the inner quotes 12e4… would be a number.
    environment: &nats-passwords
      GATEWAY_PASSWORD: '"${NATS_GATEWAY_PASSWORD:?run ops/write-env}"'
      ENGINE_PASSWORD: '"${NATS_ENGINE_PASSWORD:?run ops/write-env}"'
      TIMER_PASSWORD: '"${NATS_TIMER_PASSWORD:?run ops/write-env}"'
      SCOREBOARD_PASSWORD: '"${NATS_SCOREBOARD_PASSWORD:?run ops/write-env}"'
      STORY_PASSWORD: '"${NATS_STORY_PASSWORD:?run ops/write-env}"'
      ARENA_PASSWORD: '"${NATS_ARENA_PASSWORD:?run ops/write-env}"'
      COMMUNITY_PASSWORD: '"${NATS_COMMUNITY_PASSWORD:?run ops/write-env}"'
    networks: [inside]
    volumes:
      - ./ops/nats:/etc/nats:ro
      - journal:/data
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]

  redis: &redis
    <<: *kept
    image: redis:7.4.9-alpine
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?run ops/write-env}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run ops/write-env}
    networks: [inside]
    volumes:
      - store:/data
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]

  # The `replicated` profile: three of each broker. The two above then stay empty.
  nats-1: &nats-replica
    <<: *nats
    profiles: [replicated]
    command: [sh, /etc/nats/supervise, /data, "http://127.0.0.1:8222", nats-server, --config, /etc/nats/replicated.conf]
    environment: &nats-replica-settings
      <<: *nats-passwords
      NAME: nats-1
      ROUTES: >-
        ["nats://route:${NATS_ENGINE_PASSWORD}@nats-1:6222", "nats://route:${NATS_ENGINE_PASSWORD}@nats-2:6222",
        "nats://route:${NATS_ENGINE_PASSWORD}@nats-3:6222"]
    volumes: ["./ops/nats:/etc/nats:ro", "journal-1:/data"]

  nats-2:
    <<: *nats-replica
    environment: { <<: *nats-replica-settings, NAME: nats-2 }
    volumes: ["./ops/nats:/etc/nats:ro", "journal-2:/data"]

  nats-3:
    <<: *nats-replica
    environment: { <<: *nats-replica-settings, NAME: nats-3 }
    volumes: ["./ops/nats:/etc/nats:ro", "journal-3:/data"]

  redis-1: &redis-replica
    <<: *redis
    profiles: [replicated]
    command:
      - sh
      - /scripts/server
      - /data
      - &first ${REPLICAS_NETWORK:-10.253.77}.11:6379
      - *first
      - &second ${REPLICAS_NETWORK:-10.253.77}.12:6379
      - &third ${REPLICAS_NETWORK:-10.253.77}.13:6379
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, 'redis-cli -h "$$(hostname -i)" -p "$$(sed -n "s/^port //p" /data/*.conf)" ping | grep -q PONG']
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.11" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "store-1:/data"]

  redis-2:
    <<: *redis-replica
    command: [sh, /scripts/server, /data, *second, *first, *second, *third]
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.12" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "store-2:/data"]

  redis-3:
    <<: *redis-replica
    command: [sh, /scripts/server, /data, *third, *first, *second, *third]
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.13" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "store-3:/data"]

  sentinel-1:
    <<: *redis-replica
    command: [sh, /scripts/sentinel, /data, "${REPLICAS_NETWORK:-10.253.77}.21:26379", *first, *second, *third]
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.21" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "sentinel-1:/data"]

  sentinel-2:
    <<: *redis-replica
    command: [sh, /scripts/sentinel, /data, "${REPLICAS_NETWORK:-10.253.77}.22:26379", *first, *second, *third]
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.22" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "sentinel-2:/data"]

  sentinel-3:
    <<: *redis-replica
    command: [sh, /scripts/sentinel, /data, "${REPLICAS_NETWORK:-10.253.77}.23:26379", *first, *second, *third]
    networks: { replicas: { ipv4_address: "${REPLICAS_NETWORK:-10.253.77}.23" } }
    volumes: ["./cli/vampir_cli/redis_scripts:/scripts:ro", "sentinel-3:/data"]

  prometheus:
    <<: *kept
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
      - --storage.tsdb.retention.size=2GB
    networks: [inside, monitoring]
    volumes:
      - ./ops/prometheus:/etc/prometheus:ro
      - metrics:/prometheus
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *kept
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run ops/write-env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/vampir.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    ports: ["127.0.0.1:3000:3000"]
    networks: [monitoring]
    volumes:
      - ./ops/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./ops/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  front:
  inside:
    internal: true
  # Sentinels know servers by address, so these are fixed.
  replicas:
    internal: true
    ipam:
      config: [{ subnet: "${REPLICAS_NETWORK:-10.253.77}.0/24", ip_range: "${REPLICAS_NETWORK:-10.253.77}.128/25" }]
  monitoring:

volumes:
  journal:
  store:
  journal-1:
  journal-2:
  journal-3:
  store-1:
  store-2:
  store-3:
  sentinel-1:
  sentinel-2:
  sentinel-3:
  certificates:
  metrics:
  grafana:
