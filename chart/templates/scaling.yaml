{{- if .Values.keda.enabled }}
{{- $name := include "pitchmap.name" . }}
{{- $streams := dict "ingest" "uploads" "detector" "segments" "camera" "crops" "features" "crops" "tracker" "measurements" "postprocess" "tracked" }}
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  {{- include "pitchmap.metadata" (list . "redis") | nindent 2 }}
spec:
  secretTargetRef:
    - {parameter: password, name: {{ include "pitchmap.secret" . | quote }}, key: redis-password}
{{- range $service, $own := .Values.services }}
{{- if $own.maxReplicas }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "pitchmap.metadata" (list $ $service) | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ $name }}-{{ $service }}}
  minReplicaCount: {{ $own.replicas }}
  maxReplicaCount: {{ $own.maxReplicas }}
  triggers:
    {{- /* Messages that wait bring more replicas, and those in hand keep theirs. */}}
    {{- $waiting := dict "lagCount" (toString $.Values.keda.backlogPerReplica) "activationLagCount" "0" }}
    {{- range $stream := list (get $streams $service) (print "live-" (get $streams $service)) }}
    {{- $where := dict "address" (include "pitchmap.redis" $) "enableTLS" (toString $.Values.redis.tls) "stream" $stream "consumerGroup" $service }}
    {{- range list $waiting (dict "pendingEntriesCount" "1") }}
    - type: redis-streams
      authenticationRef: {name: {{ $name }}-redis}
      metadata: {{ merge (dict) $where . | toJson }}
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
