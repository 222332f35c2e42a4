apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata: {name: images}
spec:
  repositoryName: {$expr: "shop-${env}"}
  imageImmutable: true
  lifecyclePolicy: {expireUntaggedAfterDays: 14}
---
apiVersion: plinth.dev/v1
kind: AwsSecurityGroup
metadata: {name: database}
spec:
  vpcId: {valueFrom: {name: net}}
  ingress:
    - protocol: tcp
      fromPort: 5432
      sourceSecurityGroupIds: [{$expr: "${AwsEksCluster.main.cluster_security_group_id}"}]
---
apiVersion: plinth.dev/v1
kind: AwsRdsInstance
metadata: {name: orders}
spec:
  identifier: {$expr: "shop-${env}"}
  engine: postgres
  engineVersion: "17"
  instanceClass: {$expr: "${vars.databaseSize}"}
  allocatedStorageGb: 20
  databaseName: shop
  password: {fromEnv: SHOP_DATABASE_PASSWORD}
  subnetIds: [{valueFrom: {name: private-a}}, {valueFrom: {name: private-b}}]
  securityGroupIds: [{valueFrom: {name: database}}]
---
apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata: {name: uploads}
spec:
  bucketName: {$expr: "uploads-${vars.domain.replace('.', '-')}"}
  awsRegion: {$expr: "${vars.region}"}
  versioningEnabled: true
