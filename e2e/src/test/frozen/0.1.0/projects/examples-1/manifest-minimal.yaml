apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: settings
spec:
  namespace: shop
  manifestYaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      currency: EUR
