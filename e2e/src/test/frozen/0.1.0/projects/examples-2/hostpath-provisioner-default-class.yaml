# For a cluster with no other storage. Data outlives its claim.
apiVersion: plinth.dev/v1
kind: KubernetesHostpathProvisioner
metadata:
  name: hostpath-provisioner
spec:
  hostpath: /var/mnt/volumes
  storageClassName: local-ssd
  defaultStorageClass: true
  reclaimPolicy: Retain
  workloads:
    nodeSelector: {disk: ssd}
