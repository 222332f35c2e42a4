# Records that are seldom read, and must last seven years.
apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: audit
spec:
  region: eu-west-1
  logGroupName: /shop/audit
  retentionInDays: 2557
  logGroupClass: INFREQUENT_ACCESS
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
  deletionProtectionEnabled: true
  tags:
    team: security
