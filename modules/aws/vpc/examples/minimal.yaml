apiVersion: plinth.dev/v1
kind: AwsVpc
metadata:
  name: main
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
