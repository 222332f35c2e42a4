apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata:
  name: production
  protect: true
spec:
  description: The production clusters and their databases
  region: fra1
  ipRangeCidr: 10.40.0.0/16
