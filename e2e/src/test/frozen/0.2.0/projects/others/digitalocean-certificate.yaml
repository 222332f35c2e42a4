# A certificate that DigitalOcean gets and renews. The zone example.org must be in the account's DNS.
apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: shop
spec:
  certificateName: shop
  type: lets_encrypt
  letsEncrypt:
    domains: [example.org, "*.example.org"]
