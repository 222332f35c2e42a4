# For traffic to other networks of yours.
apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata:
  name: to-office
spec:
  region: eu-west-1
  subnetId: subnet-0a1b2c3d4e5f60718
  connectivityType: private
  secondaryPrivateIpAddressCount: 2
