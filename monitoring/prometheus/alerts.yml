groups:
  - name: pitchmap
    rules:
      - alert: ServiceDown
        expr: max by (service) (pitchmap_replicas) == 0 or absent(pitchmap_replicas)
        for: 2m
        annotations:
          summary: '{{ or $labels.service "ingest" }} has no live replica'
      - alert: TritonDown
        expr: absent(up{job="triton"} == 1)
        for: 2m
        annotations:
          summary: Triton does not answer, so jobs are waiting
      - alert: NotReady
        expr: pitchmap_ready == 0
        for: 2m
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis, the store or its networks"
      - alert: SlowQueue
        expr: histogram_quantile(0.95, sum by (service, le) (rate(pitchmap_queue_wait_seconds_bucket[10m]))) > 60
        for: 10m
        annotations:
          summary: "Messages wait over a minute for {{ $labels.service }}: add replicas"
      - alert: WorkCrashes
        expr: sum by (service) (increase(pitchmap_failures_total{cause="crash"}[15m])) > 2
        annotations:
          summary: "Work in {{ $labels.service }} keeps crashing or hanging"
      - alert: DiskNearlyFull
        expr: max(pitchmap_disk_share) > 0.9
        for: 5m
        annotations:
          summary: Jobs hold over 90% of the disk limit, so new ones may be refused
