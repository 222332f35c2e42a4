apiVersion: plinth.dev/v1
kind: Database
metadata: {name: open}
spec:
  engine: mysql
  version: "8"
  provider: aws
  size: 10
  instanceClass: db-s-1vcpu-1gb
  securityIPs: [0.0.0.0/0, 10.0.0.1/18]
  region: fra1
  vpc: main
  subnets: [subnet-0a]
