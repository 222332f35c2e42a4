apiVersion: plinth.dev/v1
kind: AwsInternetGateway
metadata:
  name: main
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  tags: {team: platform}
