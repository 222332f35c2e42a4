apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesNodePool
metadata: {name: workers}
spec:
  nodePoolName: default
  cluster: 7c1e52d0-3b6a-4f19-9d44-0a8e6b2f51c3
  size: s-4vcpu-8gb
  autoScale: true
  minNodes: 5
  maxNodes: 2
  taints:
    - {key: gpu, value: small, effect: NoSchedule}
    - {key: gpu, value: large, effect: NoSchedule}
  tags: [terraform:default-node-pool, web, WEB]
