apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: shop
spec:
  namespace: shop
  urls:
    - https://deployer:letmein@example.com/install.yaml
    - url: objects/web.yaml
    - sha256: abc
