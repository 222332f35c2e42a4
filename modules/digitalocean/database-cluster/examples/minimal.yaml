apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata:
  name: orders
spec:
  engine: pg
  engineVersion: "16"
  region: fra1
  sizeSlug: db-s-1vcpu-1gb
