apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: shop
spec:
  primaryDomainName: shop.example.com
  validationMethod: EMAIL
  route53HostedZoneId: Z0123456789ABCDEFGHIJ
  keepValidationRecords: true
