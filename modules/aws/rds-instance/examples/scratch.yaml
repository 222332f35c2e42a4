# For a demonstration with made-up data: it can be reached from outside, and leaves nothing behind.
apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: demo
spec:
  region: eu-west-1
  engine: mariadb
  engineVersion: "11.4"
  instanceClass: db.t4g.micro
  allocatedStorageGb: 20
  storageEncrypted: false
  dbSubnetGroupName: public-subnets
  securityGroupIds: [sg-0a1b2c3d]
  publiclyAccessible: true
  backupRetentionDays: 0
  skipFinalSnapshot: true
