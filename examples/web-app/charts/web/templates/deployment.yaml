apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
      annotations:
        # A changed secret rolls the pods.
        checksum/secret: {{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum }}
    spec:
      securityContext:
        runAsNonRoot: {{ .Values.runAsNonRoot }}
      containers:
        - name: web
          image: {{ .Values.image | quote }}
          ports:
            - {name: http, containerPort: 8080}
          envFrom:
            - secretRef: {name: {{ .Release.Name }}}
          env:
            - {name: HOST, value: {{ .Values.host | quote }}}
            - {name: LOG_LEVEL, value: {{ .Values.logLevel | quote }}}
            - {name: UPLOADS_BUCKET, value: {{ .Values.uploadsBucket | quote }}}
            {{- range .Values.env }}
            - {name: {{ .name | quote }}, value: {{ .value | quote }}}
            {{- end }}
