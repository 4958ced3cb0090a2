# A trial on a cluster without GPUs.
triton:
  gpu: false
  resources: {requests: {cpu: "2", memory: 2Gi}, limits: {cpu: "4", memory: 4Gi}}
s3:
  storage: 50Gi
settings:
  MAX_DISK_GB: 40
