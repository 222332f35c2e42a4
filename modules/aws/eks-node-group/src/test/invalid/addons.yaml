apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata: {name: workers}
spec:
  region: eu-west-1
  clusterName: main
  nodeRoleArn: arn:aws:iam::123456789012:role/nodes
  subnetIds: [subnet-a, subnet-a]
  instanceType: m7i.large
  scaling: {minSize: 0, maxSize: 3, desiredSize: 5}
  addons:
    - {name: aws-ebs-csi-driver, version: "1.50"}
