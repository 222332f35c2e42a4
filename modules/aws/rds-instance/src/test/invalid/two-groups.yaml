apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: db
spec:
  engine: aurora-postgresql
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorageGb: 20
  subnetIds: [subnet-0a1b2c3d, subnet-0a1b2c3d]
  dbSubnetGroupName: shared
