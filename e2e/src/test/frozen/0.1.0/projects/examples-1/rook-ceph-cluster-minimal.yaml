# Block storage in the operator's namespace, on the second to fourth disk of each node.
apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  cluster:
    storage:
      deviceFilter: ^sd[b-d]$
  blockPools:
    - name: blocks
      storageClass: {name: ceph-block, isDefault: true}
