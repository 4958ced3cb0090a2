{{- if .Values.monitoring.enabled }}
{{- $name := include "pitchmap.name" . }}
{{- $labels := merge (include "pitchmap.release" . | fromYaml) .Values.monitoring.labels }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ $name }}
  labels: {{ toJson $labels }}
spec:
  selector:
    matchLabels:
      {{- include "pitchmap.release" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      interval: 10s
      relabelings:  # the jobs that the alerts name
        - {targetLabel: job, replacement: pitchmap}
        - {sourceLabels: [__meta_kubernetes_pod_container_name], regex: triton, targetLabel: job, replacement: triton}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{ toJson $labels }}
spec:
  {{- .Files.Get "files/alerts.yml" | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels: {{ merge (dict "grafana_dashboard" "1") $labels | toJson }}
data:
  pitchmap.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
