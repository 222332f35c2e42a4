apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: public-and-large}
spec: {region: nyc3, ipRangeCidr: 100.64.0.0/10}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: host-bits}
spec: {region: nyc3, ipRangeCidr: 10.20.0.1/16}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: reserved}
spec: {region: nyc3, ipRangeCidr: 10.244.16.0/20}
