# A private repository that scans each image, and keeps all of them.
apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: web
spec:
  region: eu-west-1
