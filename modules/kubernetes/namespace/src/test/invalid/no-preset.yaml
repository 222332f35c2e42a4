apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: shop}
spec:
  name: shop
  resourceProfile: {preset: 0}
