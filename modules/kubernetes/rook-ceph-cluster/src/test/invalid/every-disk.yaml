apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  createNamespace: true
