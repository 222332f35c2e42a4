apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: www
spec:
  zoneId: Z0123456789ABCDEFGHIJ
  name: www
  type: A
  aliasTarget:
    dnsName: {valueFrom: {name: my-alb}}
