# Reachable from the office and from CI, with its own key, logs, and three teams let in.
apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata:
  name: main
spec:
  region: eu-west-1
  clusterName: shop-prod
  version: "1.34"
  clusterRoleArn: arn:aws:iam::123456789012:role/eks-cluster
  subnetIds: [subnet-0a1b2c3d4e5f60001, subnet-0a1b2c3d4e5f60002]
  publicAccessCidrs: [203.0.113.0/24, 198.51.100.7/32]
  enableControlPlaneLogs: true
  kmsKeyArn: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
  authenticationMode: API
  accessEntries:
    - name: operators
      principalArn: arn:aws:iam::123456789012:role/operators
      policy: AmazonEKSClusterAdminPolicy
    - name: developers
      principalArn: arn:aws:iam::123456789012:role/developers
      policy: AmazonEKSEditPolicy
      namespaces: [shop, preview-*]
    - name: auditors
      principalArn: arn:aws:iam::123456789012:role/auditors
      kubernetesGroups: [auditors]
  tags: {team: platform}
