apiVersion: plinth.dev/v1
kind: KubernetesPrometheus
metadata:
  name: prometheus
spec:
  openunisonEnabled: true
  storage: {size: 10Gi}
  values:
    fullnameOverride: metrics
    prometheus: {prometheusSpec: {retention: 1y, storageSpec: {emptyDir: {}}}}
    grafana:
      grafana.ini: {auth.proxy: {enabled: false}}
  secretValues:
    grafana.adminPassword: {fromEnv: PASSWORD}
