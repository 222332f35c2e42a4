apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata:
  name: nat-a
spec:
  region: eu-west-1
  subnetId: subnet-0a1b2c3d4e5f60718
  allocationId: eipalloc-0a1b2c3d4e5f60718
