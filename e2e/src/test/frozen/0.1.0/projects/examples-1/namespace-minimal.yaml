apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata:
  name: scratch
spec:
  name: scratch
