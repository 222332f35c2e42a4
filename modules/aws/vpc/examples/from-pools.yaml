# IPAM chooses both ranges.
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata:
  name: payments
spec:
  region: eu-west-1
  ipv4IpamPoolId: ipam-pool-0a1b2c3d4e5f60718
  ipv4NetmaskLength: 20
  ipv6IpamPoolId: ipam-pool-0f1e2d3c4b5a69788
  ipv6NetmaskLength: 56
  instanceTenancy: dedicated
