apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: database-net}
spec: {region: eu-west-1, cidrBlock: 10.77.0.0/16}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: database-a}
spec: {region: eu-west-1, vpcId: {valueFrom: {name: database-net}}, availabilityZone: eu-west-1a, cidrBlock: 10.77.1.0/24}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: database-b}
spec: {region: eu-west-1, vpcId: {valueFrom: {name: database-net}}, availabilityZone: eu-west-1b, cidrBlock: 10.77.2.0/24}
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: database-clients}
spec:
  region: eu-west-1
  vpcId: {valueFrom: {name: database-net}}
  ingress: [{protocol: tcp, fromPort: 3306, ipv4Cidrs: [10.77.0.0/16]}]
---
apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata: {name: database-billing}
spec:
  region: eu-west-1
  engine: mysql
  engineVersion: "8.4"
  instanceClass: db.t4g.micro
  allocatedStorageGb: 30
  multiAz: true
  backupRetentionDays: 10
  databaseName: billing
  subnetIds: [{valueFrom: {name: database-a}}, {valueFrom: {name: database-b}}]
  securityGroupIds: [{valueFrom: {name: database-clients}}]
---
apiVersion: plinth.dev/v1
kind: Database
metadata: {name: database-ledger}
spec:
  engine: postgres
  version: "16"
  provider: aws
  region: eu-west-1
  size: 20
  instanceClass: db.t4g.micro
  highlyAvailable: true
  backupRetentionDays: 21
  vpc: {valueFrom: {name: database-net}}
  subnets: [{valueFrom: {name: database-a}}, {valueFrom: {name: database-b}}]
  securityIPs: [{valueFrom: {kind: AwsVpc, name: database-net, fieldPath: cidr_block}}]
