apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: planton
spec:
  certificateName: shop
  type: lets_encrypt
  letsEncrypt:
    domains: [example.org., "shop.*.example.org"]
    disableAutoRenew: true
  description: The shop's
  tags: [web]
