apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: shop
spec:
  region: eu-west-1
  forCloudFront: true
  primaryDomainName: shop.example.com
  route53HostedZoneId: Z0123456789ABCDEFGHIJ
