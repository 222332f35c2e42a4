apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata: {name: reports}
spec:
  awsRegion: eu-west-1
  isPublic: true
  encryptionType: SSE_KMS
  replication:
    enabled: true
    roleArn: arn:aws:iam::123456789012:role/copy
    destination: {bucketArn: "arn:aws:s3:::reports-copy"}
