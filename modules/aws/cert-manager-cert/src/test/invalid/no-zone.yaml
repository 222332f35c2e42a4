apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: shop
spec:
  primaryDomainName: shop.example.com.
  alternateDomainNames: [a.*.example.com]
