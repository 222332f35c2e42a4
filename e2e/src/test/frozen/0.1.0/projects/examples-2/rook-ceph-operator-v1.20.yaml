# From v1.20 the drivers come from a second chart; the csi settings are written the same way.
apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: storage
  env: production
spec:
  targetCluster:
    clusterName: production
  namespace: storage
  createNamespace: true
  operatorVersion: v1.20.6
  container:
    resources:
      requests: {cpu: 250m, memory: 256Mi}
      limits: {memory: 1Gi}
  csi:
    provisionerReplicas: 3
    enableCsiAddons: true
