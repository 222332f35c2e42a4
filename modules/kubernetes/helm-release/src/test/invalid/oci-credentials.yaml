apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata:
  name: shop
spec:
  namespace: default
  createNamespace: true
  repo: oci://registry.example.com/charts
  name: storefront
  version: 2.3.0
  credentials: {username: deployer, password: {fromEnv: CHARTS_PASSWORD}}
