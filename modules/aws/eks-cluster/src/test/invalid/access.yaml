apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata: {name: main}
spec:
  region: eu-west-1
  clusterRoleArn: arn:aws:iam::123456789012:role/eks
  subnetIds: [subnet-a, subnet-b]
  authenticationMode: CONFIG_MAP
  accessEntries:
    - name: nothing
      principalArn: arn:aws:iam::123456789012:role/a
      namespaces: [Shop]
    - name: again
      principalArn: arn:aws:iam::123456789012:role/a
      policy: admin
      kubernetesGroups: ["system:masters"]
    - name: session
      principalArn: arn:aws:sts::123456789012:assumed-role/admin/ann
      policy: AmazonEKSViewPolicy
