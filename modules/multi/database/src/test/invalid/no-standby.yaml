apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: db
spec:
  engine: postgres
  version: "16"
  provider: kubernetes
  size: 1
  highlyAvailable: true
  backupRetentionDays: 7
