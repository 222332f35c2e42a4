apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata:
  name: podinfo
spec:
  namespace: podinfo
  createNamespace: true
  repo: oci://ghcr.io/stefanprodan/charts
  name: podinfo
  version: 6.7.1
