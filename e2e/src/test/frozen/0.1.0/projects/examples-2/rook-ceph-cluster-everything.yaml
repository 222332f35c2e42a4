# All three kinds of storage on named disks, in a namespace apart from the operator's.
apiVersion: plinth.dev/v1
kind: KubernetesRookCephCluster
metadata:
  name: ceph
spec:
  namespace: ceph
  createNamespace: true
  operatorNamespace: storage
  version: v1.20.6
  cephImage: {tag: v20.2.4}
  cluster:
    storage:
      useAllNodes: false
      useAllDevices: false
      nodes:
        - {name: store-1, devices: [nvme1n1, nvme2n1]}
        - {name: store-2, devices: [nvme1n1, nvme2n1]}
        - {name: store-3, deviceFilter: "^nvme[12]n1$"}
    resources:
      osd:
        requests: {memory: 6Gi}
        limits: {memory: 8Gi}
    network: {enableEncryption: true}
  blockPools:
    - name: blocks
      storageClass: {name: ceph-block, isDefault: true, reclaimPolicy: Retain}
  filesystems:
    - name: files
      storageClass: {name: ceph-files}
  objectStores:
    - name: objects
      gatewayInstances: 2
      storageClass: {name: ceph-buckets}
  enableToolbox: true
  enableMonitoring: true
