apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata: {name: far}
spec:
  region: eu-west-1
  networkBorderGroup: us-west-2-lax-1
