apiVersion: plinth.dev/v1
kind: KubernetesKubeVirt
metadata:
  name: kubevirt
spec: {}
