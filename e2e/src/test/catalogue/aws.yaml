# Each AWS kind once, as a product would join them. AWS_REGION gives the region.
---
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: net}
spec:
  cidrBlock: 10.60.0.0/16
---
apiVersion: plinth.dev/v1
kind: AwsInternetGateway
metadata: {name: net}
spec:
  vpcId: {valueFrom: {name: net}}
---
apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata: {name: nat}
spec: {}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: public}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: us-east-1a
  cidrBlock: 10.60.0.0/20
  routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: {valueFrom: {name: net}}}]
---
apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata: {name: nat}
spec:
  subnetId: {valueFrom: {name: public}}
  allocationId: {valueFrom: {name: nat}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: private}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: us-east-1b
  cidrBlock: 10.60.16.0/20
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: database}
spec:
  vpcId: {valueFrom: {name: net}}
  ingress: [{protocol: tcp, fromPort: 5432, ipv4Cidrs: [{valueFrom: {name: net}}]}]
---
apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: data}
spec:
  aliasName: alias/shop
  allowCloudwatchLogs: true
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: eks}
spec:
  trustedServices: [eks.amazonaws.com, ec2.amazonaws.com]
  managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
---
apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata: {name: main}
spec:
  clusterRoleArn: {valueFrom: {name: eks}}
  subnetIds: [{valueFrom: {name: public}}, {valueFrom: {name: private}}]
  kmsKeyArn: {valueFrom: {name: data}}
  publicAccessCidrs: [203.0.113.0/24]
---
apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata: {name: workers}
spec:
  clusterName: {valueFrom: {name: main}}
  nodeRoleArn: {valueFrom: {name: eks}}
  subnetIds: [{valueFrom: {name: public}}, {valueFrom: {name: private}}]
  instanceType: m7g.large
  scaling: {minSize: 1, maxSize: 3, desiredSize: 2}
---
apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata: {name: main}
spec:
  url: {valueFrom: {name: main}}
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: web}
spec:
  serviceAccount: {oidcProvider: {valueFrom: {name: main}}, namespace: shop, name: web}
  inlinePolicies:
    jobs: {Statement: {Effect: Allow, Action: "sqs:SendMessage", Resource: {$expr: "${AwsSqsQueue.jobs.queue_arn}"}}}
---
apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata: {name: web}
spec:
  repositoryName: shop/web
  encryptionType: KMS
  kmsKeyId: {valueFrom: {name: data}}
---
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata: {name: jobs}
spec:
  kmsKeyId: {valueFrom: {name: data}}
---
apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata: {name: web}
spec:
  retentionInDays: 30
  kmsKeyId: {valueFrom: {name: data}}
---
apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata: {name: web}
spec:
  values: {api-key: a-made-up-value}
  kmsKeyId: {valueFrom: {name: data}}
---
apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata: {name: orders}
spec:
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.micro
  allocatedStorageGb: 20
  kmsKeyId: {valueFrom: {name: data}}
  subnetIds: [{valueFrom: {name: public}}, {valueFrom: {name: private}}]
  securityGroupIds: [{valueFrom: {name: database}}]
---
apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata: {name: shop.example}
spec: {}
---
apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata: {name: outbound}
spec:
  zoneId: {valueFrom: {name: shop.example}}
  name: outbound
  type: A
  values: [{$expr: "${AwsElasticIp.nat.public_ip}"}]
---
apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata: {name: shop}
spec:
  primaryDomainName: shop.example
  route53HostedZoneId: {valueFrom: {name: shop.example}}
