apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata:
  name: shop
spec:
  name: shop
  labels:
    team: checkout
  resourceProfile:
    preset: medium
  podSecurityStandard: baseline
  serviceMeshConfig:
    enabled: true
    meshType: istio
    revisionTag: stable
