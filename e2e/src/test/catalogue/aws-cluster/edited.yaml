apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: eks-net}
spec: {region: eu-west-1, cidrBlock: 10.84.0.0/16}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: eks-a}
spec: {region: eu-west-1, vpcId: {valueFrom: {name: eks-net}}, availabilityZone: eu-west-1a, cidrBlock: 10.84.0.0/20}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: eks-b}
spec: {region: eu-west-1, vpcId: {valueFrom: {name: eks-net}}, availabilityZone: eu-west-1b, cidrBlock: 10.84.16.0/20}
---
# One role for the control plane and the nodes, to save a stack.
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: eks-role}
spec:
  region: eu-west-1
  trustedServices: [eks.amazonaws.com, ec2.amazonaws.com]
  managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
---
apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata: {name: eks-main}
spec:
  region: eu-west-1
  version: "1.34"
  clusterRoleArn: {valueFrom: {name: eks-role}}
  subnetIds: [{valueFrom: {name: eks-a}}, {valueFrom: {name: eks-b}}]
  publicAccessCidrs: [203.0.113.0/24, 198.51.100.7/32]
  enableControlPlaneLogs: true
  tags: {team: platform}
  accessEntries:
    - {name: developers, principalArn: "arn:aws:iam::123456789012:role/developers", policy: AmazonEKSEditPolicy, namespaces: [shop, preview-*]}
---
apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata: {name: eks-issuer}
spec:
  region: eu-west-1
  url: {valueFrom: {name: eks-main}}
  clientIdList: [sts.amazonaws.com]
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: eks-volumes}
spec:
  region: eu-west-1
  serviceAccount: {oidcProvider: {valueFrom: {name: eks-issuer}}, namespace: kube-system, name: ebs-csi-controller-sa}
  managedPolicyArns: ["arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"]
---
apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata: {name: eks-workers}
spec:
  region: eu-west-1
  clusterName: {valueFrom: {name: eks-main}}
  version: {valueFrom: {name: eks-main}}
  nodeRoleArn: {valueFrom: {name: eks-role}}
  subnetIds: [{valueFrom: {name: eks-a}}, {valueFrom: {name: eks-b}}]
  instanceType: m7g.large
  scaling: {minSize: 3, maxSize: 6, desiredSize: 3}
  labels: {tier: web}
  tags: {team: platform}
  addons:
    - {name: aws-ebs-csi-driver, roleArn: {valueFrom: {name: eks-volumes}}, configuration: {defaultStorageClass: {enabled: true}}}
