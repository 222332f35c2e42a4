apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  cluster:
    storage: {deviceFilter: "^sd(?!a)"}
  blockPools:
    - {name: blocks, storageClass: {name: ceph, isDefault: true}}
  filesystems:
    - {name: files, storageClass: {name: ceph, isDefault: true}}
