apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: web
spec:
  region: us-east-1
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
