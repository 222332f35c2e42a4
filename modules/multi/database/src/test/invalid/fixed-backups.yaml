apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: db
spec:
  engine: postgres
  version: "16"
  provider: digitalocean
  size: 20
  instanceClass: db-s-1vcpu-2gb
  securityIPs: [10.0.0.0/18]
  region: fra1
  backupRetentionDays: 14
