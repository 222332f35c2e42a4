apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata:
  name: main
spec:
  region: eu-west-1
  clusterRoleArn: arn:aws:iam::123456789012:role/eks-cluster
  subnetIds: [subnet-0a1b2c3d4e5f60001, subnet-0a1b2c3d4e5f60002]
