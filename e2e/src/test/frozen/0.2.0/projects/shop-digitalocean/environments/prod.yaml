extends: base
vars:
  release: "1.4.2"
  domain: shop.example
  network: "10.20"
  nodes: 3
  replicas: 3
  databaseSize: db-s-2vcpu-4gb
modules:
  DigitalOceanDatabaseCluster:
    default:
      nodeCount: 2
      locked: [nodeCount, enablePublicConnectivity]
  DigitalOceanKubernetesCluster:
    default: {highlyAvailable: true}
