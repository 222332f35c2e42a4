apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rook
spec:
  namespace: rook-ceph
  createNamespace: true
