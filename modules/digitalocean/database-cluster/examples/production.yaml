apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata:
  name: billing
spec:
  clusterName: billing-prod
  engine: mysql
  engineVersion: "8"
  region: fra1
  sizeSlug: db-s-2vcpu-4gb
  nodeCount: 2
  storageGib: 80
  vpc: 0d3176ad-41e0-4021-b831-0c5c45c60959
  enablePublicConnectivity: true
  trustedSources:
    addresses: [10.20.0.0/16, 203.0.113.7]
    kubernetesClusters: [7c2f1e0a-3b54-4d8e-9a61-f0b2c4d6e8a1]
    droplets: ["402817365"]
    tags: [role:worker]
    apps: [4f6c71e2-1e90-4762-9fee-6cc4a0a9f2cf]
  tags: [env:prod]
