apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: internal
spec:
  region: eu-west-1
  zoneName: shop.internal
  isPrivate: true
  forceDestroy: true
  vpcAssociations:
    - vpcId: {valueFrom: {name: main}}
      vpcRegion: eu-west-1
  records:
    - name: db
      recordType: A
      values: [10.0.1.5]
      setIdentifier: first
      routingPolicy: {failover: {failoverType: primary}}
      healthCheckId: 7f3c1b52-0a4e-4c9d-9d55-2b8e6f1a3c70
    - name: db
      recordType: A
      values: [10.0.2.5]
      setIdentifier: second
      routingPolicy: {failover: {failoverType: secondary}}
