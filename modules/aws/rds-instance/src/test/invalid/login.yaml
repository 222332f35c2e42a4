apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: 1st-db
spec:
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.micro
  allocatedStorageGb: 20
  iops: 5000
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]
  username: admin
  password: not@allowed
  databaseName: my-shop
  backupWindow: 23:50-00:10
  maintenanceWindow: mon:00:00-mon:01:00
