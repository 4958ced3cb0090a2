# The deployment on a host with an NVIDIA GPU. docs/deployment.md has the settings.
name: pitchmap

x-unprivileged: &unprivileged
  user: "10001:10001"
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  init: true
  logging:
    driver: local

x-environment: &environment
  PITCHMAP_DATA: /var/lib/pitchmap/data
  PITCHMAP_REDIS_URL: redis://redis:6379
  PITCHMAP_REDIS_PASSWORD_FILE: /var/lib/pitchmap/secrets/redis-password
  PITCHMAP_TRITON: triton:8001
  PITCHMAP_STORE:
  PITCHMAP_S3_ENDPOINT:
  PITCHMAP_S3_REGION:
  PITCHMAP_S3_ACCESS_KEY:
  PITCHMAP_S3_SECRET_KEY:
  PITCHMAP_S3_HOST_CREDENTIALS:
  PITCHMAP_LISTEN: 0.0.0.0
  PITCHMAP_METRICS_LISTEN: 0.0.0.0
  PITCHMAP_RECLAIM_S:
  PITCHMAP_STALL_S:
  PITCHMAP_ATTEMPTS:

x-volumes:
  - &data data:/var/lib/pitchmap/data
  - &secrets secrets:/var/lib/pitchmap/secrets:ro
  # In the short form, a relative name such as `mine` would be taken for a volume's.
  - &models
    type: bind
    source: ${PITCHMAP_MODELS:-./src/pitchmap/models}
    target: /models
    <<: &users-own {read_only: true, bind: {create_host_path: false}}

# Docker hands its proxy settings to every container, and these reach only each other.
x-no-proxy: &no-proxy {no_proxy: "*", NO_PROXY: "*"}

x-triton: &triton
  image: nvcr.io/nvidia/tritonserver:${TRITON_TAG:-25.08-py3}
  deploy:
    resources:
      reservations:
        devices:
          - {driver: nvidia, count: 1, capabilities: [gpu]}

x-build: &build
  context: .
  dockerfile: services/Dockerfile
  target: services

x-service: &service
  <<: *unprivileged
  build: *build
  read_only: true
  tmpfs: [/tmp]
  environment: *environment
  volumes: [*data, *secrets]
  stop_grace_period: 30s
  depends_on:
    redis:
      condition: service_healthy
    triton:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -m, services.health]
    interval: 10s
    start_period: 60s

services:
  setup:
    <<: *unprivileged
    build: *build
    restart: "no"
    network_mode: none
    command: [python, -m, services.setup, --secrets, /var/lib/pitchmap/secrets, --repository, /var/lib/pitchmap/repository]
    environment:
      PITCHMAP_MODELS: /models
    # It mounts every volume first, which gives each its owner.
    volumes:
      - *data
      - *models
      - secrets:/var/lib/pitchmap/secrets
      - redis:/var/lib/pitchmap/redis
      - repository:/var/lib/pitchmap/repository
      - engines:/var/lib/pitchmap/engines

  redis:
    <<: *unprivileged
    image: redis:8.2-alpine
    command: [redis-server, /etc/redis.conf, --dir, /var/lib/pitchmap/redis, --include, /var/lib/pitchmap/secrets/redis-auth.conf]
    volumes:
      - *secrets
      - ./services/redis.conf:/etc/redis.conf:ro
      - redis:/var/lib/pitchmap/redis
    depends_on: &after-setup
      setup:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD-SHELL, 'REDISCLI_AUTH=$$(cat /var/lib/pitchmap/secrets/redis-password) redis-cli ping | grep -q PONG']
      interval: 5s
      start_period: 30s

  # Triton would start again and again; this fails once, with the cause.
  gpu-check:
    <<: [*unprivileged, *triton]
    restart: "no"
    network_mode: none
    command: [bash, /scripts/check-gpu.sh]
    volumes:
      - ./triton_models:/scripts:ro

  triton:
    <<: [*unprivileged, *triton]
    command: [bash, /scripts/start-gpu.sh, /var/lib/pitchmap/repository, /var/lib/pitchmap/engines]
    ipc: shareable
    shm_size: 1gb
    environment: *no-proxy
    volumes:
      - ./triton_models:/scripts:ro
      - repository:/var/lib/pitchmap/repository
      - engines:/var/lib/pitchmap/engines
      - *models  # so that naming other models replaces this container too
    depends_on:
      setup: {condition: service_completed_successfully, restart: true}
      gpu-check: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:8000/v2/health/ready"]
      interval: 5s
      start_period: 60m  # the first start builds the engines

  ingest:
    <<: *service
    command: [python, -m, services.ingest]
    ports:
      - {host_ip: "${PITCHMAP_PUBLISH:-127.0.0.1}", published: "${PITCHMAP_PORT:-50051}", target: 50051}
    environment:
      <<: *environment
      PITCHMAP_PUBLISH: ${PITCHMAP_PUBLISH:-127.0.0.1}
      PITCHMAP_TOKEN:
      PITCHMAP_TLS_CERTIFICATE: ${PITCHMAP_TLS_CERTIFICATE:+/tls/certificate.pem}
      PITCHMAP_TLS_KEY: ${PITCHMAP_TLS_KEY:+/tls/key.pem}
      PITCHMAP_ALLOWED_BUCKETS:
      PITCHMAP_MAX_UPLOAD_GB:
      PITCHMAP_MAX_HOURS:
      PITCHMAP_MAX_PIXELS:
      PITCHMAP_MAX_JOBS:
      PITCHMAP_MAX_DISK_GB:
      PITCHMAP_RUNNING_JOBS:
      PITCHMAP_SEGMENTS_IN_FLIGHT:
      PITCHMAP_RETENTION_HOURS:
      PITCHMAP_ABANDONED_HOURS:
    volumes:
      - *data
      - *secrets
      - {<<: *users-own, type: bind, source: "${PITCHMAP_TLS_CERTIFICATE:-/dev/null}", target: /tls/certificate.pem}
      - {<<: *users-own, type: bind, source: "${PITCHMAP_TLS_KEY:-/dev/null}", target: /tls/key.pem}

  detector:
    <<: *service
    command: [python, -m, services.detector]
    ipc: service:triton

  camera:
    <<: *service
    command: [python, -m, services.camera]

  features:
    <<: *service
    command: [python, -m, services.features]
    ipc: service:triton

  tracker:
    <<: *service
    command: [python, -m, services.tracker]

  postprocess:
    <<: *service
    command: [python, -m, services.postprocess]
    environment:
      <<: *environment
      TMPDIR: /var/lib/pitchmap/scratch  # a match's evidence is too large for memory
    volumes: [*data, *secrets, /var/lib/pitchmap/scratch]

  prometheus:
    <<: *unprivileged
    image: prom/prometheus:v3.5.0
    user: nobody
    volumes:
      - ./monitoring/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -Y, "off", -q, --spider, "http://127.0.0.1:9090/-/ready"]
      interval: 10s

  grafana:
    <<: *unprivileged
    image: grafana/grafana:12.1.0
    user: "472"
    ports:
      - {host_ip: 127.0.0.1, published: "${PITCHMAP_DASHBOARD_PORT:-3000}", target: 3000}
    environment:
      <<: *no-proxy
      # Anyone on the host may look, nobody can log in, and nothing is reported to Grafana's makers.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/pitchmap.json
    volumes:
      - ./monitoring/grafana:/etc/grafana/provisioning:ro
    depends_on: [prometheus]
    healthcheck:
      test: [CMD, wget, -Y, "off", -q, --spider, "http://127.0.0.1:3000/api/health"]
      interval: 10s
      start_period: 60s

volumes:
  data:
  secrets:
  redis:
  repository:
  engines:
  prometheus:
