# Two zones. The load balancer is in the public subnets, and all else in the private ones.
apiVersion: plinth.dev/v1
kind: AwsVpc
metadata: {name: net}
spec:
  cidrBlock: {$expr: "${vars.network}.0.0/16"}
---
apiVersion: plinth.dev/v1
kind: AwsInternetGateway
metadata: {name: net}
spec:
  vpcId: {valueFrom: {name: net}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: public-a}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: {$expr: "${vars.region}a"}
  cidrBlock: {$expr: "${vars.network}.0.0/22"}
  tags: {kubernetes.io/role/elb: "1"}
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: {valueFrom: {name: net}}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: public-b}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: {$expr: "${vars.region}b"}
  cidrBlock: {$expr: "${vars.network}.4.0/22"}
  tags: {kubernetes.io/role/elb: "1"}
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: {valueFrom: {name: net}}}
---
apiVersion: plinth.dev/v1
kind: AwsElasticIp
metadata: {name: out}
spec: {}
---
# One serves both zones, which costs half as much as one in each.
apiVersion: plinth.dev/v1
kind: AwsNatGateway
metadata: {name: out}
spec:
  subnetId: {valueFrom: {name: public-a}}
  allocationId: {valueFrom: {name: out}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: private-a}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: {$expr: "${vars.region}a"}
  cidrBlock: {$expr: "${vars.network}.64.0/18"}
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: {valueFrom: {name: out}}}
---
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata: {name: private-b}
spec:
  vpcId: {valueFrom: {name: net}}
  availabilityZone: {$expr: "${vars.region}b"}
  cidrBlock: {$expr: "${vars.network}.128.0/18"}
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: {valueFrom: {name: out}}}
