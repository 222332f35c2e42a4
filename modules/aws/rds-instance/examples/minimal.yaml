apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: orders
spec:
  region: eu-west-1
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.micro
  allocatedStorageGb: 20
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]
  securityGroupIds: [sg-0a1b2c3d]
