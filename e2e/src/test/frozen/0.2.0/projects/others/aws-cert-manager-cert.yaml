apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: shop
spec:
  region: eu-west-1
  primaryDomainName: shop.example.com
  route53HostedZoneId: {valueFrom: {name: example.com}}
