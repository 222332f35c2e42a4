apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata:
  name: cluster
spec:
  trustedServices: [eks.amazonaws.com]
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
