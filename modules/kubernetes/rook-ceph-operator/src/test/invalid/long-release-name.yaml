apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
spec:
  namespace: rook-ceph
