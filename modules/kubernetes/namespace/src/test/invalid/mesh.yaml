apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: shop}
spec:
  name: shop
  networkConfig: {restrictEgress: true}
  serviceMeshConfig: {enabled: true, meshType: consul, revisionTag: stable}
