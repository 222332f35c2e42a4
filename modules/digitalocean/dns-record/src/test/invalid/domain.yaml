apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: www
spec:
  domain: shop
  name: www
  type: CNAME
  value: 192.0.2.1
