# An address that you brought to AWS, in a Local Zone.
apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata:
  name: mail
spec:
  region: us-west-2
  publicIpv4Pool: ipv4pool-ec2-0a1b2c3d4e5f60718
  address: 198.51.100.25
  networkBorderGroup: us-west-2-lax-1
  tags: {team: platform}
