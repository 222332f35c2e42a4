apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: site
spec:
  region: us-east-1
  forCloudFront: true
  primaryDomainName: example.com
  alternateDomainNames: ["*.example.com", www.shop.example.com]
  route53HostedZoneId: Z0123456789ABCDEFGHIJ
  validationMethod: DNS
  keyAlgorithm: EC_prime256v1
  keepValidationRecords: true
  tags: {team: web}
