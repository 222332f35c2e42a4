apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: db
spec:
  engine: sqlserver-ex
  engineVersion: "16.00"
  instanceClass: db.t3.small
  multiAz: true
  allocatedStorageGb: 10
  storageType: io2
  storageEncrypted: false
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:alias/data
  subnetIds: [subnet-0a1b2c3d]
  backupRetentionDays: 0
  backupWindow: 01:00-01:30
