apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata:
  name: shop
spec:
  domainName: example.com
