apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata:
  name: db
spec:
  engine: redis
  engineVersion: "7"
  region: fra1
  sizeSlug: db-s-1vcpu-2gb
  nodeCount: 4
  storageGib: 20
  trustedSources:
    addresses: [0.0.0.0/0]
