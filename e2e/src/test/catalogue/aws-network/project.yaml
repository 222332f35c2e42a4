apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: net}
spec:
  region: eu-west-1
  cidrBlock: 10.71.0.0/16
  secondaryIpv4CidrBlocks: [100.71.0.0/16, 100.72.0.0/16]
  assignGeneratedIpv6CidrBlock: true
---
apiVersion: plinth.dev/v1
kind: AwsInternetGateway
metadata: {name: net}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: net}}
---
apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata: {name: net-nat}
spec:
  region: eu-west-1
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: net-public}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: net}}
  availabilityZone: eu-west-1a
  cidrBlock: 10.71.0.0/24
  ipv6CidrBlock: {$expr: "${AwsVpc.net.ipv6_cidr_block.replace('/56', '/64')}"}
  assignIpv6AddressOnCreation: true
  enableDns64: true
  enableResourceNameDnsAaaaRecordOnLaunch: true
  privateDnsHostnameTypeOnLaunch: resource-name
  mapPublicIpOnLaunch: true
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: {valueFrom: {name: net}}}
---
apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata: {name: net-nat}
spec:
  region: eu-west-1
  subnetId: {valueFrom: {name: net-public}}
  allocationId: {valueFrom: {name: net-nat}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: net-private}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: net}}
  availabilityZone: eu-west-1b
  cidrBlock: 100.72.0.0/20
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: {valueFrom: {name: net-nat}}}
    - {destinationCidrBlock: 198.51.100.0/24, targetType: nat_gateway, targetId: {valueFrom: {name: net-nat}}}
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: net-web}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: net}}
  ingress:
    - {protocol: tcp, fromPort: 443, ipv4Cidrs: [0.0.0.0/0], ipv6Cidrs: ["::/0"], description: HTTPS}
    - {protocol: icmp, fromPort: -1, toPort: -1, ipv4Cidrs: [{valueFrom: {name: net}}]}
    - {protocol: all, selfReference: true}
  egress:
    - {protocol: all, ipv4Cidrs: [0.0.0.0/0]}
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: net-app}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: net}}
  ingress:
    - {protocol: tcp, fromPort: 8080, sourceSecurityGroupIds: [{valueFrom: {name: net-web}}]}
