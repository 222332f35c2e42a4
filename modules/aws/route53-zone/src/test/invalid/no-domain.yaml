apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: shop
spec:
  region: eu-west-1
