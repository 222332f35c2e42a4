apiVersion: plinth.dev/v1
kind: KubernetesHostpathProvisioner
metadata:
  name: hostpath-provisioner
spec:
  version: 0.10.0
  hostpath: /var/../etc
  poolName: a-name-that-is-longer-than-the-operator-takes-for-a-pool
  reclaimPolicy: Recycle
