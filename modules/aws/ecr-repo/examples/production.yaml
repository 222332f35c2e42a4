# Releases whose tags never move, under a key of your own.
apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: web
spec:
  region: eu-west-1
  repositoryName: shop/web
  imageImmutable: true
  encryptionType: KMS
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
  lifecyclePolicy:
    expireUntaggedAfterDays: 14
    maxImageCount: 500
  tags:
    team: shop
