apiVersion: plinth.dev/v1
kind: TeamSpace
metadata:
  name: shop
  environments: [prod]
  exemptions: {house-rules.owner: Its name says whose it is.}
spec: {team: checkout, size: {$expr: "${vars.gigabytes}"}}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: network, movedFrom: net, environments: [prod]}
spec: {vpcName: net, description: {$expr: "For ${TeamSpace.shop.namespace}"}}
