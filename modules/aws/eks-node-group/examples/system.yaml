# The group that a cluster always has, on Graviton, with the driver that gives it volumes.
apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata:
  name: system
spec:
  region: eu-west-1
  clusterName: main
  version: "1.34"
  nodeRoleArn: arn:aws:iam::123456789012:role/eks-nodes
  subnetIds: [subnet-0a1b2c3d4e5f60001, subnet-0a1b2c3d4e5f60002]
  instanceType: m7g.large
  scaling: {minSize: 2, maxSize: 3, desiredSize: 3}
  addons:
    - name: aws-ebs-csi-driver
      roleArn: arn:aws:iam::123456789012:role/ebs-csi
      configuration:
        defaultStorageClass: {enabled: true}
    - name: metrics-server
      version: v0.8.0-eksbuild.2
