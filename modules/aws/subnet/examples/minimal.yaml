apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata:
  name: data-a
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.64.0/24
