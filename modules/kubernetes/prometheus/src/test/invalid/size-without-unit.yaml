apiVersion: plinth.dev/v1
kind: KubernetesPrometheus
metadata:
  name: prometheus
spec:
  storage: {size: 50}
  retentionDays: 0
