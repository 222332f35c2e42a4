apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata:
  name: uploads
  environments: [prod]
spec:
  bucketName: {$expr: "uploads-${vars.domain.replace('.', '-')}"}
