# Without a GPU: docker compose -f docker-compose.yml -f docker-compose.cpu.yml up
services:
  setup:
    command: [python, -m, services.setup, --secrets, /var/lib/pitchmap/secrets]

  gpu-check: !reset null

  triton:
    image: !reset null
    build: {context: ., dockerfile: services/Dockerfile, target: triton-cpu}
    command: [python, -m, services.triton_cpu, /opt/triton, /var/lib/pitchmap/engines/cpu]
    environment:
      PITCHMAP_MODELS: /models
    depends_on: !override
      setup: {condition: service_completed_successfully}
    deploy: !reset null
    healthcheck:
      test: [CMD, python, -m, services.health, "http://127.0.0.1:8000/v2/health/ready"]
      start_period: 2m
