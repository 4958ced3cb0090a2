# A league's weekend, with your own Redis and bucket, KEDA and the Prometheus operator.
existingSecret: pitchmap-secrets
api:
  type: LoadBalancer
  tlsSecret: pitchmap-tls
settings:
  MAX_JOBS: 400
  MAX_DISK_GB: 3000
  RUNNING_JOBS: 8
  MAX_PIXELS: 2088960
triton:
  replicas: 2
redis:
  address: redis.data.svc.cluster.local:6379
  tls: true
s3:
  store: s3://league-pitchmap/2027
  region: eu-west-1
  allowedBuckets: [s3://league-video/2027]
keda:
  enabled: true
monitoring:
  enabled: true
