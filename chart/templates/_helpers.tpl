{{/* Short enough for the longest suffix, and for a StatefulSet's own. */}}
{{- define "pitchmap.name" -}}
{{- ternary .Release.Name (printf "%s-pitchmap" .Release.Name) (contains "pitchmap" .Release.Name) | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "pitchmap.secret" -}}
{{- .Values.existingSecret | default (include "pitchmap.name" .) -}}
{{- end }}

{{- define "pitchmap.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{/* In full, since KEDA reaches it from another namespace. */}}
{{- define "pitchmap.redis" -}}
{{- .Values.redis.address | default (printf "%s-redis.%s.svc:6379" (include "pitchmap.name" .) .Release.Namespace) -}}
{{- end }}

{{- define "pitchmap.release" -}}
app.kubernetes.io/name: pitchmap
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* The next two take the root and a component's name. */}}
{{- define "pitchmap.selector" -}}
{{ include "pitchmap.release" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "pitchmap.metadata" -}}
name: {{ include "pitchmap.name" (first .) }}-{{ last . }}
labels:
  {{- include "pitchmap.selector" . | nindent 2 }}
{{- end }}

{{- define "pitchmap.pod" -}}
automountServiceAccountToken: false
# Kubernetes would turn a Service's name into variables that begin with PITCHMAP_.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- with .Values.image.pullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "pitchmap.container" -}}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{/* Takes the root, a variable's name and the Secret's key. */}}
{{- define "pitchmap.fromSecret" -}}
- name: {{ index . 1 }}
  valueFrom: {secretKeyRef: {name: {{ include "pitchmap.secret" (first .) | quote }}, key: {{ index . 2 }}}}
{{- end }}

{{/* Takes the root and a size. */}}
{{- define "pitchmap.claim" -}}
volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: {{ last . | quote }}}}
      {{- with (first .).Values.storageClass }}
      storageClassName: {{ quote . }}
      {{- end }}
{{- end }}

{{/* Takes the root and a list of components. */}}
{{- define "pitchmap.pods" -}}
podSelector:
  matchLabels:
    {{- include "pitchmap.release" (first .) | nindent 4 }}
  matchExpressions:
    - {key: app.kubernetes.io/component, operator: In, values: {{ toJson (last .) }}}
{{- end }}

{{- define "pitchmap.namespace" -}}
namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: {{ quote . }}}}
{{- end }}
