apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata:
  name: storage-net
spec:
  region: nyc3
  ipRangeCidr: 10.20.0.0/20
