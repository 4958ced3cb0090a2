{{- $name := include "pitchmap.name" . }}
{{- range $service, $own := .Values.services }}
{{- with $ }}
{{- $isApi := eq $service "ingest" }}
{{- $hasTls := and $isApi .Values.api.tlsSecret }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "pitchmap.metadata" (list . $service) | nindent 2 }}
spec:
  {{- if not (and .Values.keda.enabled $own.maxReplicas) }}
  replicas: {{ $own.replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "pitchmap.selector" (list . $service) | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "pitchmap.selector" (list . $service) | nindent 8 }}
      annotations:
        checksum/settings: {{ include (print .Template.BasePath "/settings.yaml") . | sha256sum }}
    spec:
      {{- include "pitchmap.pod" . | nindent 6 }}
      serviceAccountName: {{ $name }}-services
      terminationGracePeriodSeconds: {{ add .Values.graceSeconds 15 }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "pitchmap.selector" (list . $service) | nindent 14 }}
      containers:
        - name: {{ $service }}
          image: {{ include "pitchmap.image" . | quote }}
          {{- include "pitchmap.container" . | nindent 10 }}
          command: [python, -m, services.{{ $service }}]
          envFrom:
            - configMapRef: {name: {{ $name }}-settings}
          env:
            {{- if not .Values.s3.hostCredentials }}
            {{- include "pitchmap.fromSecret" (list . "PITCHMAP_S3_ACCESS_KEY" "s3-access-key") | nindent 12 }}
            {{- include "pitchmap.fromSecret" (list . "PITCHMAP_S3_SECRET_KEY" "s3-secret-key") | nindent 12 }}
            {{- end }}
            {{- if $isApi }}
            {{- include "pitchmap.fromSecret" (list . "PITCHMAP_TOKEN" "token") | nindent 12 }}
            {{- end }}
            {{- if $hasTls }}
            - {name: PITCHMAP_TLS_CERTIFICATE, value: /tls/tls.crt}
            - {name: PITCHMAP_TLS_KEY, value: /tls/tls.key}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9100}
          startupProbe:
            tcpSocket: {port: metrics}
            periodSeconds: 2
            failureThreshold: 90
          # Alive is not ready: an outage elsewhere must restart nothing.
          livenessProbe:
            httpGet: {path: /metrics, port: metrics}
            periodSeconds: 20
            timeoutSeconds: 10
          readinessProbe:
            {{- if $isApi }}
            # It stays reachable during an outage, so that `pitchmap status` can name it.
            tcpSocket: {port: grpc}
            {{- else }}
            grpc: {port: 50051}
            {{- end }}
            timeoutSeconds: 5
          {{- if $isApi }}
          lifecycle:
            preStop: {sleep: {seconds: 5}}  # until the Service sends it no more calls
          {{- end }}
          resources: {{ toJson $own.resources }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: secrets, mountPath: /secrets, readOnly: true}
            {{- if $hasTls }}
            - {name: tls, mountPath: /tls, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: secrets
          secret:
            secretName: {{ include "pitchmap.secret" . | quote }}
            items: [{key: redis-password, path: redis-password}]
        {{- if $hasTls }}
        - {name: tls, secret: {secretName: {{ quote .Values.api.tlsSecret }}}}
        {{- end }}
{{- end }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "pitchmap.metadata" (list . "api") | nindent 2 }}
  annotations: {{ toJson .Values.api.annotations }}
spec:
  type: {{ .Values.api.type }}
  selector:
    {{- include "pitchmap.selector" (list . "ingest") | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "pitchmap.metadata" (list . "ingest") | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "pitchmap.selector" (list . "ingest") | nindent 6 }}
