# The pods' own role reaches the bucket, and Triton serves your models.
serviceAccountAnnotations:
  eks.amazonaws.com/role-arn: arn:aws:iam::123456789012:role/pitchmap
s3:
  store: s3://club-pitchmap
  hostCredentials: true
triton:
  modelsClaim: pitchmap-models
keda:
  enabled: true
