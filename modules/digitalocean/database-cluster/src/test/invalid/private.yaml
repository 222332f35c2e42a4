apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata:
  name: db
spec:
  engine: pg
  engineVersion: "16.4"
  region: fra1
  sizeSlug: db-s-1vcpu-1gb
  nodeCount: 2
  trustedSources:
    addresses: [10.0.0.0/16, 203.0.113.7]
