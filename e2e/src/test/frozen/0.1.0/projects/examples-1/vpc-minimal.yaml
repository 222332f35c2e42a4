apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata:
  name: net
spec:
  region: nyc3
