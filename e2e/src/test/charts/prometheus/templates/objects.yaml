apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: {{ .Release.Name }}-prometheus
spec:
  retention: {{ .Values.prometheus.prometheusSpec.retention }}
  storage: {{ toJson (or .Values.prometheus.prometheusSpec.storageSpec dict) }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-grafana
stringData:
  admin-password: {{ or .Values.grafana.adminPassword "made-up" | quote }}
