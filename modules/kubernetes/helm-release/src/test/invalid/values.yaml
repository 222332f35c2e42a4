apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata:
  name: shop
  labels: {team: checkout}
spec:
  namespace: shop
  repo: https://charts.example.com
  name: storefront
  version: 2.3.0
  values:
    image: {tag: one}
    image.tag: two
    hosts[0].name: shop
    livenessProbe: null
    account: 356136738
    ingress: {enabled: "false"}
    auth: {password: written-in-the-open}
    database: none
    metrics: off
    licence: {fromEnv: LICENCE}
    env: [{name: A, valueFrom: {secretKeyRef: {name: a, key: b}}}]
  secretValues:
    database.password: {fromEnv: DB_PASSWORD}
