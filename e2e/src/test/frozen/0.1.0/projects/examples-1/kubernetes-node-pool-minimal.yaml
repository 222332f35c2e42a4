apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesNodePool
metadata:
  name: workers
spec:
  nodePoolName: workers
  cluster: 7c1e52d0-3b6a-4f19-9d44-0a8e6b2f51c3
  size: s-4vcpu-8gb
  nodeCount: 3
