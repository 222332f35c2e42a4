apiVersion: plinth.dev/v1
kind: Database
metadata: {name: in-a-cluster}
spec:
  engine: postgres
  version: "16"
  provider: kubernetes
  size: 1
  instanceClass: db.t3.micro
  region: eu-west-1
---
apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: in-a-cloud
  annotations: {owner: shop}
spec:
  engine: postgres
  version: "16"
  provider: aws
  size: 20
  instanceClass: db.t3.micro
  namespace: shop
  targetCluster: {clusterName: main}
