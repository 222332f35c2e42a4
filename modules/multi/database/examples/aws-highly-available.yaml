apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: ledger
spec:
  engine: postgres
  version: "16"
  provider: aws
  size: 100
  instanceClass: db.m6g.large
  securityIPs: [10.0.0.0/18]
  highlyAvailable: true
  backupRetentionDays: 30
