apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata:
  name: example-uploads
spec:
  awsRegion: eu-west-1
