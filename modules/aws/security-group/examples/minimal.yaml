apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata:
  name: web
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  ingress:
    - {protocol: tcp, fromPort: 443, ipv4Cidrs: [0.0.0.0/0]}
  egress:
    - {protocol: tcp, fromPort: 8080, ipv4Cidrs: [10.0.0.0/16]}
