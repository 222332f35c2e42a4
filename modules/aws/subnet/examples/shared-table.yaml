# It uses another subnet's routes.
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata:
  name: private-b
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  availabilityZone: eu-west-1b
  cidrBlock: 10.0.32.0/20
  routeTableId: rtb-0a1b2c3d4e5f60718
