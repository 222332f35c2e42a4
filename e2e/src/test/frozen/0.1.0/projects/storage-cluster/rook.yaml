apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rook
spec:
  targetCluster: {clusterName: main}
  namespace: rook-ceph
  createNamespace: true
