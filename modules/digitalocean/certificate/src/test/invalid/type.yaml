apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: type
spec:
  certificateName: shop
  type: custom
  letsEncrypt:
    domains: [example.org]
