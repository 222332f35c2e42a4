apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  version: v1.18.11
  cephImage: {repository: mirror.example.org/ceph}
  cluster:
    storage: {useAllNodes: false}
