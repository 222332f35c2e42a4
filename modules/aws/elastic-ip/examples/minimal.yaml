apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata:
  name: nat-a
spec:
  region: eu-west-1
