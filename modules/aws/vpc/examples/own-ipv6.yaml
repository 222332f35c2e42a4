# An IPv6 range of your choice from a pool.
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata:
  name: edge
spec:
  region: eu-west-1
  cidrBlock: 10.30.0.0/16
  ipv6IpamPoolId: ipam-pool-0f1e2d3c4b5a69788
  ipv6CidrBlock: 2001:db8:1234:1b00::/56
