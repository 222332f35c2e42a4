apiVersion: plinth.dev/v1
kind: KubernetesKubeVirt
metadata:
  name: kubevirt
spec:
  version: 0.59.2
  releaseUrl: https://me:word@mirror.example.org/kubevirt
  featureGates: [Snapshot=true]
  uninstallStrategy: Block
