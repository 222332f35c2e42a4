# A second address, for many connections to one destination.
apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata:
  name: nat-b
spec:
  region: eu-west-1
  subnetId: subnet-0a1b2c3d4e5f60718
  allocationId: eipalloc-0c1b2c3d4e5f60718
  privateIp: 10.0.0.20
  secondaryAllocationIds: [eipalloc-0b1b2c3d4e5f60718]
  secondaryPrivateIpAddresses: [10.0.0.30]
  tags: {team: platform}
