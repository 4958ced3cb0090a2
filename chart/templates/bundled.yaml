{{- /* Takes the root, the component and its port. Ends inside the pod's spec. */}}
{{- define "pitchmap.bundled" -}}
{{- $both := slice . 0 2 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "pitchmap.metadata" $both | nindent 2 }}
spec:
  selector:
    {{- include "pitchmap.selector" $both | nindent 4 }}
  ports:
    - {name: {{ last $both }}, port: {{ last . }}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "pitchmap.metadata" $both | nindent 2 }}
spec:
  serviceName: {{ include "pitchmap.name" (first .) }}-{{ last $both }}
  selector:
    matchLabels:
      {{- include "pitchmap.selector" $both | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "pitchmap.selector" $both | nindent 8 }}
    spec:
      {{- include "pitchmap.pod" (first .) | nindent 6 }}
      nodeSelector: {{ toJson (first .).Values.nodeSelector }}
      tolerations: {{ toJson (first .).Values.tolerations }}
{{- end }}

{{- if not .Values.redis.address }}
{{ include "pitchmap.bundled" (list . "redis" 6379) }}
      containers:
        - name: redis
          image: {{ quote .Values.redis.image }}
          {{- include "pitchmap.container" . | nindent 10 }}
          command: [redis-server, /files/redis.conf, --dir, /data, --requirepass, $(REDISCLI_AUTH)]
          env:
            {{- include "pitchmap.fromSecret" (list . "REDISCLI_AUTH" "redis-password") | nindent 12 }}
          ports: [{name: redis, containerPort: 6379}]
          livenessProbe:
            tcpSocket: {port: redis}
            periodSeconds: 20
          readinessProbe:
            exec: {command: [sh, -c, redis-cli ping | grep -q PONG]}
            timeoutSeconds: 5
          resources: {{ toJson .Values.redis.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: files, mountPath: /files, readOnly: true}
      volumes:
        - {name: files, configMap: {name: {{ include "pitchmap.name" . }}-files}}
  {{- include "pitchmap.claim" (list . .Values.redis.storage) | nindent 2 }}
{{- end }}

{{- if not .Values.s3.store }}
{{ include "pitchmap.bundled" (list . "store" 8333) }}
      containers:
        - name: store
          image: {{ quote .Values.s3.image }}
          {{- include "pitchmap.container" . | nindent 10 }}
          # Only the S3 port asks for keys, so the others stay on loopback.
          command:
            - weed
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port.iceberg=0
            - -master.telemetry=false
            - -master.volumeSizeLimitMB=1024
            - -volume.max=0
          env:
            {{- include "pitchmap.fromSecret" (list . "AWS_ACCESS_KEY_ID" "s3-access-key") | nindent 12 }}
            {{- include "pitchmap.fromSecret" (list . "AWS_SECRET_ACCESS_KEY" "s3-secret-key") | nindent 12 }}
          ports: [{name: store, containerPort: 8333}]
          startupProbe:
            tcpSocket: {port: store}
            periodSeconds: 5
            failureThreshold: 120
          livenessProbe:
            tcpSocket: {port: store}
            periodSeconds: 20
          readinessProbe:
            tcpSocket: {port: store}
          resources: {{ toJson .Values.s3.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  {{- include "pitchmap.claim" (list . .Values.s3.storage) | nindent 2 }}
{{- end }}
