apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: cluster}
spec:
  roleName: {$expr: "shop-${env}-cluster"}
  trustedServices: [eks.amazonaws.com]
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
---
apiVersion: plinth.dev/v1
kind: AwsEksCluster
metadata: {name: main}
spec:
  clusterName: {$expr: "shop-${env}"}
  version: "1.34"
  clusterRoleArn: {valueFrom: {name: cluster}}
  subnetIds: [{valueFrom: {name: private-a}}, {valueFrom: {name: private-b}}]
---
# Lets the cluster's service accounts assume roles, so that no pod holds a key.
apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata: {name: main}
spec:
  url: {valueFrom: {name: main}}
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: nodes}
spec:
  roleName: {$expr: "shop-${env}-nodes"}
  trustedServices: [ec2.amazonaws.com]
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: volumes}
spec:
  roleName: {$expr: "shop-${env}-volumes"}
  serviceAccount:
    oidcProvider: {valueFrom: {name: main}}
    namespace: kube-system
    name: ebs-csi-controller-sa
  managedPolicyArns:
    - arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
---
apiVersion: plinth.dev/v1
kind: AwsEksNodeGroup
metadata: {name: workers}
spec:
  clusterName: {valueFrom: {name: main}}
  version: {valueFrom: {name: main}}
  nodeRoleArn: {valueFrom: {name: nodes}}
  subnetIds: [{valueFrom: {name: private-a}}, {valueFrom: {name: private-b}}]
  instanceType: m7i.large
  scaling: {minSize: {$expr: "${vars.nodes}"}, maxSize: {$expr: "${vars.nodes}"}}
  addons:
    - name: metrics-server
    - name: aws-ebs-csi-driver
      roleArn: {valueFrom: {name: volumes}}
      configuration:
        defaultStorageClass: {enabled: true}
