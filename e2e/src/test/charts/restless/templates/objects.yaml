# Any upgrade restarts its pods, even one with the same values.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
      annotations: {roll: {{ randAlphaNum 8 | quote }}}
    spec:
      containers:
        - {name: main, image: example.invalid/restless}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  password: {{ .Values.auth.password | quote }}
{{- if .Values.cache }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data: {size: small, values: {{ omit .Values "auth" "replicas" | toJson | quote }}}
{{- end }}
