apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: shop
spec:
  namespace: shop
  manifestYaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: database}
    stringData: {user: shop}
  secretValues:
    database/user: {fromEnv: DB_USER}
    cache/password: {fromEnv: CACHE_PASSWORD}
