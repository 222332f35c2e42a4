apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: widget-operator
spec:
  namespace: widgets
  createNamespace: true
  urls:
    - url: https://example.com/widget-operator/v1.4.0/install.yaml
      sha256: 5d1b7c3e9a2f4068b1d3e5f7a9c0e2b4d6f8a1c3e5079b2d4f6a8c0e1b3d5f79
