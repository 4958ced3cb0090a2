{{- $name := include "pitchmap.name" . }}
{{- if and (ne .Values.api.type "ClusterIP") (not .Values.api.tlsSecret) (not .Values.api.allowPlaintext) }}
{{- fail "publishing the API would send the token and the video in the clear: set api.tlsSecret, or api.allowPlaintext" }}
{{- end }}
{{- if and (not .Values.existingSecret) (or .Values.redis.address (and .Values.s3.store (not .Values.s3.hostCredentials))) }}
{{- fail "your own Redis or S3 needs its password or keys: set existingSecret" }}
{{- end }}
{{- if and (not .Values.s3.store) (or .Values.s3.hostCredentials .Values.s3.endpoint) }}
{{- fail "s3.endpoint and s3.hostCredentials are for your own bucket: set s3.store" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "pitchmap.metadata" (list . "settings") | nindent 2 }}
data:
  PITCHMAP_LISTEN: 0.0.0.0
  PITCHMAP_METRICS_LISTEN: 0.0.0.0
  PITCHMAP_GRACE_S: {{ quote .Values.graceSeconds }}
  PITCHMAP_TRITON: {{ $name }}-triton:8001
  PITCHMAP_REDIS_URL: {{ printf "%s://%s" (ternary "rediss" "redis" .Values.redis.tls) (include "pitchmap.redis" .) | quote }}
  PITCHMAP_REDIS_PASSWORD_FILE: /secrets/redis-password
  PITCHMAP_STORE: {{ .Values.s3.store | default "s3://pitchmap" | quote }}
  PITCHMAP_S3_ENDPOINT: {{ ternary .Values.s3.endpoint (printf "http://%s-store:8333" $name) (ne .Values.s3.store "") | quote }}
  PITCHMAP_S3_REGION: {{ quote .Values.s3.region }}
  PITCHMAP_S3_HOST_CREDENTIALS: {{ quote .Values.s3.hostCredentials }}
  PITCHMAP_ALLOWED_BUCKETS: {{ join "," .Values.s3.allowedBuckets | quote }}
  {{- range $key, $value := .Values.settings }}
  {{- /* Helm would print a large number with an exponent. */}}
  PITCHMAP_{{ upper $key }}: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "pitchmap.metadata" (list . "files") | nindent 2 }}
data:
  {{- (.Files.Glob "files/*.{sh,conf}").AsConfig | nindent 2 }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "pitchmap.metadata" (list . "services") | nindent 2 }}
  annotations: {{ toJson .Values.serviceAccountAnnotations }}
