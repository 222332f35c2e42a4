apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesNodePool
metadata:
  name: batch
  env: production
spec:
  nodePoolName: batch
  cluster: 7c1e52d0-3b6a-4f19-9d44-0a8e6b2f51c3
  size: c-8
  autoScale: true
  minNodes: 1
  maxNodes: 10
  labels:
    workload: batch
  # Only pods that tolerate this run here.
  taints:
    - {key: workload, value: batch, effect: NoSchedule}
  tags: [team:reports]
