apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: billing
  protect: true
spec:
  engine: mysql
  version: "8.4"
  provider: aws
  size: 100
  instanceClass: db.m6g.large
  securityIPs: [10.20.0.0/16, 10.30.0.7]
  region: eu-west-1
  vpc: vpc-0a1b2c3d
  subnets: [subnet-0a1b2c3d, subnet-4e5f6a7b]
