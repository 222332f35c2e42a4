apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: shop-washington
spec:
  region: us-west-2
  zoneId: Z0123456789ABCDEFGHIJ
  name: shop.example.com
  type: CNAME
  ttl: 60
  values: [west.example.net]
  healthCheckId: 7f3c1b52-0a4e-4c9d-9d55-2b8e6f1a3c70
  setIdentifier: washington
  routingPolicy:
    geolocation: {country: US, subdivision: WA}
