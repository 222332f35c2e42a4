apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: api-europe
spec:
  region: eu-west-1
  zoneId: Z0123456789ABCDEFGHIJ
  name: api.example.com
  type: A
  aliasTarget:
    dnsName: api-1234567890.eu-west-1.elb.amazonaws.com
    zoneId: Z32O12XQLNTSW2
    evaluateTargetHealth: true
  setIdentifier: europe
  routingPolicy:
    latency: {region: eu-west-1}
