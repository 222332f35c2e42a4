apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata: {name: main}
spec:
  region: eu-west-1
  clusterRoleArn: eks-cluster
  kmsKeyArn: alias/eks
  version: 1.34.1
  subnetIds: [subnet-a, subnet-a]
  disablePublicEndpoint: true
  publicAccessCidrs: [203.0.113.7/24, 10.0.0.0/8]
