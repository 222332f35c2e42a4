apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata:
  name: shop
  labels: {team: search}
spec:
  name: shop
  labels:
    team: checkout
    istio-injection: enabled
    kubernetes.io/metadata.name: store
    pod-security.kubernetes.io/enforce: privileged
  podSecurityStandard: restricted
  serviceMeshConfig: {enabled: true, meshType: istio, revisionTag: stable}
