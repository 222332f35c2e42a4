apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata:
  name: workers
spec:
  region: eu-west-1
  clusterName: main
  nodeRoleArn: arn:aws:iam::123456789012:role/eks-nodes
  subnetIds: [subnet-0a1b2c3d4e5f60001, subnet-0a1b2c3d4e5f60002]
  instanceType: m7i.large
  scaling: {minSize: 2, maxSize: 6, desiredSize: 2}
