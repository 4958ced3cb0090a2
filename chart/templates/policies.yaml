{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $services := keys .Values.services | sortAlpha }}
# Nothing goes in or out, but for the metrics and what the policies below allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "pitchmap.metadata" (list . "closed") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "pitchmap.release" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - {{ include "pitchmap.namespace" $policy.monitoringNamespace }}
      ports: [{port: metrics}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "pitchmap.metadata" (list . "api") | nindent 2 }}
spec:
  {{- include "pitchmap.pods" (list . (list "ingest")) | nindent 2 }}
  policyTypes: [Ingress]
  ingress:
    - from: {{ toJson $policy.clients }}
      ports: [{port: 50051}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "pitchmap.metadata" (list . "services") | nindent 2 }}
spec:
  {{- include "pitchmap.pods" (list . $services) | nindent 2 }}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to:
        - {{- include "pitchmap.pods" (list . (list "triton" "redis" "store")) | nindent 10 }}
      ports: [{port: 8001}, {port: 6379}, {port: 8333}]
    {{- if $policy.egress }}
    {{- toYaml $policy.egress | nindent 4 }}
    {{- else if .Values.s3.hostCredentials }}
    - {}
    {{- else if or .Values.redis.address .Values.s3.store }}
    - to:
        - namespaceSelector: {}
        - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}
    {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "pitchmap.metadata" (list . "servers") | nindent 2 }}
spec:
  {{- include "pitchmap.pods" (list . (list "triton" "redis" "store")) | nindent 2 }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - {{- include "pitchmap.pods" (list . $services) | nindent 10 }}
      ports: [{port: 8001}, {port: 6379}, {port: 8333}]
    {{- if .Values.keda.enabled }}
    - from:
        - {{ include "pitchmap.namespace" $policy.kedaNamespace }}
      ports: [{port: 6379}]
    {{- end }}
{{- end }}
