apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: targets}
spec:
  vpcId: vpc-1
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.1.0/24
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: nat-1}
    - {destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: my-nat}
    - {destinationCidrBlock: 10.1.0.0/16, targetType: nat_gateway, targetId: {valueFrom: {kind: AwsInternetGateway, name: a}}}
    - {destinationCidrBlock: 10.2.0.0/16, targetType: nat_gateway, targetId: {valueFrom: {name: a, fieldPath: status.outputs.public_ip}}}
    - {destinationCidrBlock: 10.3.0.0/16, targetType: vpc_peering_connection, targetId: {valueFrom: {kind: AwsVpc, name: a, fieldPath: vpc_id}}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: destinations}
spec:
  vpcId: vpc-1
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.2.0/24
  routes:
    - {targetType: nat_gateway, targetId: nat-1}
    - {destinationCidrBlock: 0.0.0.0/0, targetType: egress_only_internet_gateway, targetId: eigw-1}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: no-kind}
spec:
  vpcId: vpc-1
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.3.0/24
  routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: transit_gateway, targetId: {valueFrom: {name: a}}}]
