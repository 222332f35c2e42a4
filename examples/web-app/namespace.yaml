apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: shop}
spec:
  name: {$expr: "${project}-${env}"}
