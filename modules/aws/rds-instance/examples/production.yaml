apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata:
  name: billing
spec:
  region: eu-west-1
  identifier: billing-prod
  engine: mysql
  engineVersion: 8.4.3
  instanceClass: db.m6g.large
  multiAz: true
  allocatedStorageGb: 500
  storageType: io2
  iops: 20000
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0987dcba-09fe-87dc-65ba-ab0987654321
  subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b, subnet-8c9d0e1f]
  securityGroupIds: [sg-0a1b2c3d, sg-4e5f6a7b]
  port: 3307
  databaseName: billing
  username: owner
  password: {fromEnv: BILLING_PASSWORD}
  parameterGroupName: tuned-mysql84
  optionGroupName: audited-mysql84
  backupRetentionDays: 30
  backupWindow: 01:00-01:30
  maintenanceWindow: sun:03:00-sun:04:00
  deletionProtection: true
  tags: {team: payments}
