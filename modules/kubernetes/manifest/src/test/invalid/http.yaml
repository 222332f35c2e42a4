apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: shop
spec:
  namespace: default
  createNamespace: true
  urls: [http://example.com/install.yaml]
