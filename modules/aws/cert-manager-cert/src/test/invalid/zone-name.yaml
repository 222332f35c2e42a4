apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: shop
spec:
  primaryDomainName: shop.example.com
  route53HostedZoneId: example.com
