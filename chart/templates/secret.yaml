{{- $name := include "pitchmap.name" . }}
{{- if not .Values.existingSecret }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels:
    {{- include "pitchmap.release" . | nindent 4 }}
data:
  {{- range list "token" "redis-password" "s3-access-key" "s3-secret-key" }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 40 | b64enc) }}
  {{- end }}
{{- end }}
