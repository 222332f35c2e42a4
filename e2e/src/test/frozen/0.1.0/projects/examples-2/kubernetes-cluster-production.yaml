apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesCluster
metadata:
  name: production
  protect: true
spec:
  clusterName: production
  region: fra1
  kubernetesVersion: 1.33
  vpc: 0d3176ad-41e0-4021-b831-0c5c45c60959
  highlyAvailable: true
  autoUpgrade: true
  maintenanceWindow: saturday=03:30
  registryIntegration: true
  controlPlaneFirewallAllowedIps: [203.0.113.0/24, 198.51.100.7]
  tags: [env:production]
  # Kept small: a new size here replaces the whole cluster. Work runs on the pools below.
  defaultNodePool:
    size: s-2vcpu-4gb
    autoScale: true
    minNodes: 2
    maxNodes: 4
  additionalNodePools:
    - name: web
      size: s-4vcpu-8gb
      autoScale: true
      minNodes: 3
      maxNodes: 12
      tags: [tier:web]
    - name: storage
      size: so-2vcpu-16gb
      nodeCount: 3
      labels:
        workload: storage
      taints:
        - {key: workload, value: storage, effect: NoSchedule}
