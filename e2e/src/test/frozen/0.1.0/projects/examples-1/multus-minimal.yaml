apiVersion: plinth.dev/v1
kind: KubernetesMultus
metadata:
  name: multus
spec: {}
