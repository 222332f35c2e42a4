apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata: {name: workers}
spec:
  region: eu-west-1
  clusterName: arn:aws:eks:eu-west-1:123456789012:cluster/main
  nodeRoleArn: arn:aws:iam::123456789012:instance-profile/nodes
  instanceType: m7i.large
  scaling: {minSize: 4, maxSize: 3, desiredSize: 3}
  sshSourceSecurityGroupIds: [sg-a, sg-a]
  labels: {kubernetes.io/role: worker, a-prefix-that-is-rather-long.example.org/and-a-name-that-makes-it-too-long: a}
  taints:
    - {key: batch, effect: NoSchedule}
    - {key: batch, value: again, effect: NoSchedule}
