apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata:
  name: shop
spec:
  namespace: shop
  repo: https://charts.example.com
  name: storefront
  version: 2.3.0
  credentials:
    username: deployer
    password: {fromEnv: CHARTS_PASSWORD}
  timeoutSeconds: 600
  values:
    replicaCount: 3
    image.tag: 2.3.0-alpine
    tolerations: []
    podAnnotations:
      example.com/team: checkout
  secretValues:
    auth.password: {fromEnv: DB_PASSWORD}
