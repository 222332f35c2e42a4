apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  cluster:
    storage:
      deviceFilter: ^sd
      nodes:
        - {name: store-1, devices: [sdb], deviceFilter: ^sdc}
