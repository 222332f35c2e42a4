apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata:
  name: shop
spec:
  region: eu-west-1
  description: Encrypts the shop's logs and queues
  aliasName: alias/shop
  deletionWindowDays: 14
  disableKeyRotation: true
  allowCloudwatchLogs: true
  policy:
    Statement:
      - Sid: Bucket events into queues
        Effect: Allow
        Principal: {Service: s3.amazonaws.com}
        Action: [kms:Decrypt, kms:GenerateDataKey]
        Resource: "*"
        Condition:
          StringEquals: {aws:SourceAccount: 123456789012}
  tags: {team: shop}
