apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: example.com
spec:
  region: eu-west-1
