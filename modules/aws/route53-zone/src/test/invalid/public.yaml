apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: example.com
spec:
  vpcAssociations:
    - {vpcId: vpc-0123456789abcdef0, vpcRegion: eu-west-1}
  queryLogGroupName: /aws/route53/example.com
