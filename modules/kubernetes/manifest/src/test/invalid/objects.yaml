apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: shop
spec:
  namespace: shop
  createNamespace: true
  manifestYaml: |
    apiVersion: v1
    kind: ConfigMap
    data:
      port: 8080
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
    ---
    {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
    ---
    {apiVersion: v1, kind: ServiceAccount, metadata: {name: web, namespace: shop}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, resourceVersion: "12"}
    kind: Service
    replicas: 2
  files: [absent.yaml]
  secretValues:
    password: {fromEnv: DB_PASSWORD}
