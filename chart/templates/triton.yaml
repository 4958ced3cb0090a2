{{- $triton := .Values.triton }}
{{- define "pitchmap.ownModels" -}}
env:
  - {name: HOME, value: /tmp}
  {{- if .modelsClaim }}
  - {name: PITCHMAP_MODELS, value: /models}
  {{- end }}
volumeMounts:
  - {name: work, mountPath: /work}
  - {name: tmp, mountPath: /tmp}
  - {name: shm, mountPath: /dev/shm}
  - {name: files, mountPath: /scripts, readOnly: true}
  {{- if .modelsClaim }}
  - {name: models, mountPath: /models, readOnly: true}
  {{- end }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "pitchmap.metadata" (list . "triton") | nindent 2 }}
spec:
  replicas: {{ $triton.replicas }}
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}  # there may be no spare GPU
  progressDeadlineSeconds: 3900
  selector:
    matchLabels:
      {{- include "pitchmap.selector" (list . "triton") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "pitchmap.selector" (list . "triton") | nindent 8 }}
    spec:
      {{- include "pitchmap.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: 40
      nodeSelector: {{ toJson $triton.nodeSelector }}
      {{- if $triton.gpu }}
      tolerations: {{ toJson $triton.tolerations }}
      {{- with $triton.runtimeClassName }}
      runtimeClassName: {{ quote . }}
      {{- end }}
      initContainers:
        - name: models
          image: {{ include "pitchmap.image" . | quote }}
          {{- include "pitchmap.container" . | nindent 10 }}
          command: [python, -m, services.setup, --repository, /work/repository]
          terminationMessagePolicy: FallbackToLogsOnError
          resources: {requests: {cpu: 500m, memory: 512Mi}, limits: {memory: 2Gi}}
          {{- include "pitchmap.ownModels" $triton | nindent 10 }}
      {{- end }}
      containers:
        - name: triton
          {{- if $triton.gpu }}
          image: {{ quote $triton.image }}
          # As arguments, so that the image's entry point still sets CUDA up.
          args: [bash, /scripts/start-gpu.sh, /work/repository, /work]
          resources: {{ merge (deepCopy $triton.resources) (dict "limits" (dict "nvidia.com/gpu" 1)) | toJson }}
          {{- else }}
          image: {{ printf "%s:%s" $triton.cpuRepository (.Values.image.tag | default .Chart.AppVersion) | quote }}
          command: [python, -m, services.triton_cpu, /opt/triton, /work]
          resources: {{ toJson $triton.resources }}
          {{- end }}
          {{- include "pitchmap.container" . | nindent 10 }}
          terminationMessagePolicy: FallbackToLogsOnError
          ports:
            - {name: http, containerPort: 8000}
            - {name: grpc, containerPort: 8001}
            - {name: metrics, containerPort: 8002}
          startupProbe:
            httpGet: {path: /v2/health/ready, port: http}
            periodSeconds: 5
            failureThreshold: 720  # each new pod builds its engines
          livenessProbe:
            httpGet: {path: /v2/health/live, port: http}
            periodSeconds: 20
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /v2/health/ready, port: http}
            timeoutSeconds: 5
          {{- include "pitchmap.ownModels" $triton | nindent 10 }}
      volumes:
        - {name: work, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
        - {name: files, configMap: {name: {{ include "pitchmap.name" . }}-files}}
        {{- with $triton.modelsClaim }}
        - {name: models, persistentVolumeClaim: {claimName: {{ quote . }}, readOnly: true}}
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "pitchmap.metadata" (list . "triton") | nindent 2 }}
spec:
  clusterIP: None  # workers then learn every replica's address, and take them in turn
  selector:
    {{- include "pitchmap.selector" (list . "triton") | nindent 4 }}
  ports:
    - {name: grpc, port: 8001, targetPort: grpc}
