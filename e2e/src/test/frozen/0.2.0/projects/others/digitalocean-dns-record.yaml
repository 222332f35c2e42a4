apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: www
spec:
  domain: {valueFrom: {name: shop}}
  name: www
  type: A
  value: 192.0.2.1
