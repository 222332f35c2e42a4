apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: www
spec:
  region: eu-west-1
  zoneId: {valueFrom: {name: example.com}}
  name: www
  type: A
  values: [192.0.2.1]
