apiVersion: plinth.dev/v1
kind: KubernetesHelmRelease
metadata: {name: web}
spec:
  namespace: {valueFrom: {name: shop}}
  path: charts/web
  valuesFiles: [values/web.yaml, {$expr: "values/web-${env}.yaml"}]
  values:
    host: {$expr: "shop.${vars.domain}"}
    replicaCount: {$expr: "${vars.replicas}"}
    env:
      - {name: DATABASE_PORT, value: {$expr: "${Database.db.port}"}}
    database:
      url: {$expr: "${Database.db.url}?application_name=${project}"}
  secretValues:
    apiKey:
      fromSops: {file: {$expr: "secrets/${env}.enc.yaml"}, key: web.apiKey}
