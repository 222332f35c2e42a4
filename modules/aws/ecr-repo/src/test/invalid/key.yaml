apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: web
spec:
  region: eu-west-1
  repositoryName: Shop//web
  kmsKeyId: alias/images
  lifecyclePolicy: {}
