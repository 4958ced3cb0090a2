# Without a GPU: docker compose -f docker-compose.yml -f docker-compose.cpu.yml up
services:
  triton:
    command: [tritonserver, --model-repository=/var/lib/pitchmap/repository, --model-config-name=cpu]
    deploy: !reset null
