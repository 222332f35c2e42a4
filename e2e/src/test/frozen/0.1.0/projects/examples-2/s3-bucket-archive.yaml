apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata:
  name: example-invoices
  protect: true
spec:
  awsRegion: eu-west-1
  versioningEnabled: true
  encryptionType: ENCRYPTION_TYPE_SSE_KMS
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:alias/invoices
  tags: {cost-center: finance}
  lifecycleRules:
    - id: archive
      enabled: true
      prefix: paid/
      transitionDays: 90
      transitionStorageClass: STORAGE_CLASS_GLACIER_DEEP_ARCHIVE
      expirationDays: 3650
    - id: tidy
      enabled: true
      noncurrentVersionExpirationDays: 30
      abortIncompleteMultipartUploadDays: 7
  replication:
    enabled: true
    roleArn: arn:aws:iam::123456789012:role/replicate-invoices
    prefix: paid/
    destination:
      bucketArn: arn:aws:s3:::example-invoices-copy
      accountId: "210987654321"
      storageClass: STORAGE_CLASS_STANDARD_IA
      kmsKeyId: arn:aws:kms:eu-north-1:210987654321:alias/invoices
  logging:
    enabled: true
    targetBucket: example-access-logs
    targetPrefix: invoices/
