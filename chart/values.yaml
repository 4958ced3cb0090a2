# docs/kubernetes.md explains these. No image is published: build services/Dockerfile, and push it to your registry.
image:
  repository: pitchmap
  tag: ""  # the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret of yours with token, redis-password, s3-access-key and s3-secret-key. Without one, the chart makes them.
existingSecret: ""

# The settings of docs/deployment.md, without their prefix, such as {MAX_JOBS: 200}.
settings: {}

api:
  type: ClusterIP
  annotations: {}
  tlsSecret: ""  # of type kubernetes.io/tls
  allowPlaintext: false  # for a LoadBalancer or NodePort without it

services:
  ingest:
    replicas: 2
    resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {memory: 6Gi}}
  detector:
    replicas: 2
    maxReplicas: 32
    resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 2Gi}}
  camera:
    replicas: 1
    maxReplicas: 8
    resources: {requests: {cpu: 500m, memory: 512Mi}, limits: {memory: 1Gi}}
  features:
    replicas: 1
    maxReplicas: 8
    resources: {requests: {cpu: 250m, memory: 512Mi}, limits: {memory: 1Gi}}
  tracker:
    replicas: 1
    maxReplicas: 16
    resources: {requests: {cpu: 500m, memory: 512Mi}, limits: {memory: 1Gi}}
  postprocess:
    replicas: 1
    maxReplicas: 8
    resources: {requests: {cpu: "1", memory: 4Gi, ephemeral-storage: 12Gi}, limits: {memory: 12Gi}}
graceSeconds: 20  # for the work in hand, when a pod is stopped
nodeSelector: {}
tolerations: []
serviceAccountAnnotations: {}  # such as a cloud role, for s3.hostCredentials

triton:
  gpu: true
  replicas: 1
  image: nvcr.io/nvidia/tritonserver:25.08-py3
  cpuRepository: pitchmap-triton-cpu  # the Dockerfile's triton-cpu target, with image.tag
  runtimeClassName: ""
  nodeSelector: {}
  tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
  resources: {requests: {cpu: "2", memory: 4Gi}, limits: {memory: 12Gi}}
  modelsClaim: ""  # a volume claim with a folder from `pitchmap train`

redis:
  address: ""  # host:port of your own; without it, a small one is bundled
  tls: false
  image: redis:8.2-alpine
  storage: 2Gi
  resources: {requests: {cpu: 100m, memory: 256Mi}, limits: {memory: 1Gi}}

s3:
  store: ""  # s3://bucket/folder of your own; without it, a small store is bundled
  endpoint: ""  # Amazon's, if empty
  region: us-east-1
  hostCredentials: false  # use the pod's role, in place of the Secret's keys
  allowedBuckets: []  # from which a job may name a video
  image: chrislusf/seaweedfs:4.18
  storage: 250Gi
  resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {memory: 4Gi}}
storageClass: ""

keda:
  enabled: false
  backlogPerReplica: 1

networkPolicy:
  enabled: true
  clients: []  # peers that may reach the API; anyone, if empty
  egress: []  # rules that reach your own Redis and S3; any address but the cloud's metadata, if empty
  monitoringNamespace: monitoring
  kedaNamespace: keda

monitoring:
  enabled: false  # a PodMonitor and a PrometheusRule for the Prometheus operator, and Grafana's dashboard
  labels: {}
