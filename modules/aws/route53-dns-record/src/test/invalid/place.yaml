apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: www
spec:
  zoneId: example.com
  name: www
  type: A
  values: [192.0.2.1]
  setIdentifier: x
  routingPolicy:
    geolocation: {subdivision: WA}
