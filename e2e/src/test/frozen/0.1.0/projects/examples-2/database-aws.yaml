apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: orders
spec:
  engine: postgres
  version: "16"
  # An environment usually gives the rest.
  provider: aws
  size: 20
  instanceClass: db.t3.micro
  securityIPs: [10.0.0.0/18]
