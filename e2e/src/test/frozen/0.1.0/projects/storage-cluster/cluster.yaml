apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesCluster
metadata:
  name: main
spec:
  clusterName: storage
  region: nyc3
  kubernetesVersion: 1.33
  vpc:
    valueFrom: {name: storage-net}
  defaultNodePool:
    size: s-4vcpu-8gb
    nodeCount: 3
