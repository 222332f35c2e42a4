apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: shop}
spec:
  targetCluster: {clusterName: main}
  name: shop
  podSecurityStandard: restricted
