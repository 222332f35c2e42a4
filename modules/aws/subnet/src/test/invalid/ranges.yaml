apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: sizes}
spec:
  vpcId: main
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.0.0/29
  ipv6CidrBlock: 2001:db8::/80
