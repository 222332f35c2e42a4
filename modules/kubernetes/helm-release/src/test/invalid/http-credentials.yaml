apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata:
  name: shop
spec:
  namespace: shop
  repo: http://charts.example.com
  name: storefront
  version: ^2.3
  credentials: {username: deployer, password: {fromEnv: CHARTS_PASSWORD}}
