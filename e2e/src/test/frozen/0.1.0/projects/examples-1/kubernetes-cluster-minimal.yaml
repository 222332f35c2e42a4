apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesCluster
metadata:
  name: main
spec:
  clusterName: main
  region: nyc3
  kubernetesVersion: 1.33.1-do.0
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  defaultNodePool:
    size: s-2vcpu-4gb
    nodeCount: 3
