# IPv6, and a second range for a cluster's pods.
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata:
  name: production
spec:
  region: eu-west-1
  cidrBlock: 10.20.0.0/16
  secondaryIpv4CidrBlocks: [100.64.0.0/16]
  assignGeneratedIpv6CidrBlock: true
  ipv6CidrBlockNetworkBorderGroup: eu-west-1
  enableDnsSupport: true
  enableDnsHostnames: true
  enableNetworkAddressUsageMetrics: true
  tags: {team: platform}
