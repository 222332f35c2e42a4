apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: w
spec:
  region: us-east-1
  encryptionType: KMS
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
