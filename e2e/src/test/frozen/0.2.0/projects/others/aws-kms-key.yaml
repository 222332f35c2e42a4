apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata:
  name: data
spec:
  region: eu-west-1
