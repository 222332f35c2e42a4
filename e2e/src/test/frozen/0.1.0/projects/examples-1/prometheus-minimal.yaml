# The whole stack in the namespace monitoring, with a random password for Grafana.
apiVersion: plinth.dev/v1
kind: KubernetesPrometheus
metadata:
  name: prometheus
spec: {}
