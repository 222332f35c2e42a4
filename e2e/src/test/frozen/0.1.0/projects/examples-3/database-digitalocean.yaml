apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: catalog
spec:
  engine: postgres
  version: "16"
  provider: digitalocean
  size: 20
  instanceClass: db-s-1vcpu-1gb
  securityIPs: [10.40.0.0/16]
  region: fra1
