apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: sg-web}
spec:
  vpcId: vpc-1
  ingress:
    - {protocol: tcp, fromPort: 90, toPort: 80, selfReference: true}
    - {protocol: udp, selfReference: true}
    - {protocol: all, fromPort: 443, toPort: 443, selfReference: true}
    - {protocol: icmp, fromPort: -1, selfReference: true}
    - {protocol: tcp, fromPort: 5432, ipv4Cidrs: [0.0.0.0/0]}
    - {protocol: tcp, fromPort: 22, destinationSecurityGroupIds: [sg-1]}
  egress:
    - {protocol: tcp, fromPort: 22, sourceSecurityGroupIds: [sg-1]}
    - {protocol: tcp, fromPort: 443, ipv4Cidrs: [10.0.0.0/16]}
    - {protocol: "6", fromPort: 443, toPort: 443, ipv4Cidrs: [10.1.0.0/16, 10.0.0.0/16]}
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: no-peer}
spec:
  vpcId: vpc-1
  description: The shop's servers
  securityGroupName: café
  ingress: [{protocol: tcp, fromPort: 443, description: a -> b}]
