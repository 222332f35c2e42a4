# Spot nodes for jobs that tolerate the taint, from none up to twenty, with SSH from a bastion.
apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata:
  name: batch
spec:
  region: eu-west-1
  clusterName: main
  nodeGroupName: batch-spot
  nodeRoleArn: arn:aws:iam::123456789012:role/eks-nodes
  subnetIds: [subnet-0a1b2c3d4e5f60001]
  instanceType: c7i.2xlarge
  amiType: BOTTLEROCKET_x86_64
  capacityType: spot
  diskSizeGb: 200
  scaling: {minSize: 0, maxSize: 20, desiredSize: 0}
  labels: {workload: batch}
  taints:
    - {key: workload, value: batch, effect: NoSchedule}
  sshKeyName: operators
  sshSourceSecurityGroupIds: [sg-0a1b2c3d4e5f60001]
  tags: {team: data}
