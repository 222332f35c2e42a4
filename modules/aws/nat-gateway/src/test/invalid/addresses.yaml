apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata: {name: twice}
spec:
  subnetId: subnet-1
  allocationId: eipalloc-1
  secondaryAllocationIds: [eipalloc-1]
  privateIp: 10.0.0.9
  secondaryPrivateIpAddresses: [10.0.0.9]
