# Servers behind a load balancer.
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata:
  name: application
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  securityGroupName: shop-application
  description: Servers of the shop
  ingress:
    - protocol: tcp
      fromPort: 8080
      toPort: 8090
      sourceSecurityGroupIds: [sg-0b1b2c3d4e5f60718]
      description: From the load balancer
    - {protocol: all, selfReference: true}
    - {protocol: icmp, fromPort: -1, toPort: -1, ipv4Cidrs: [10.0.0.0/16], ipv6Cidrs: ["2001:db8:1234:1a00::/56"]}
  egress:
    - {protocol: tcp, fromPort: 5432, destinationSecurityGroupIds: [sg-0c1b2c3d4e5f60718], description: To the database}
    - {protocol: tcp, fromPort: 443, prefixListIds: [pl-6da54004], description: To S3}
  tags: {team: shop}
