apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: rook-ceph
  cluster:
    mon: {count: 2}
    resources:
      mon: {requests: {memory: 4Gi}}
      mgr: {requests: {memory: 4Gi}}
      osd: {requests: {memory: 8Gi}}
    storage:
      useAllNodes: false
      nodes: [{name: only, devices: [sdb]}]
  blockPools:
    - name: blocks
      replicatedSize: 1
      storageClass: {name: unused, enabled: false, isDefault: true}
  filesystems:
    - {name: files, metadataPoolReplicatedSize: 1, dataPoolReplicatedSize: 1}
  objectStores:
    - name: objects
      metadataPoolReplicatedSize: 1
      storageClass: {name: buckets, isDefault: true, allowVolumeExpansion: false}
