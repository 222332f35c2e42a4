apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: loopback}
spec:
  cidrBlock: 127.0.0.0/16
---
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: large}
spec:
  cidrBlock: 10.0.0.0/8
  secondaryIpv4CidrBlocks: [100.64.0.0/10, 100.64.0.1/16]
---
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: secondary}
spec:
  cidrBlock: 10.0.0.0/16
  secondaryIpv4CidrBlocks: [10.0.128.0/20, 192.168.0.0/16, 10.1.0.0/16, 10.1.0.0/16]
---
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: ipv6}
spec:
  cidrBlock: 10.0.0.0/16
  ipv6IpamPoolId: ipam-pool-1
  ipv6CidrBlock: 2001:db8::/64
---
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: far}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  assignGeneratedIpv6CidrBlock: true
  ipv6CidrBlockNetworkBorderGroup: us-west-2-lax-1
