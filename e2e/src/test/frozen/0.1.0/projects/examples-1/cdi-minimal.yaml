apiVersion: plinth.dev/v1
kind: KubernetesCdi
metadata:
  name: cdi
spec: {}
