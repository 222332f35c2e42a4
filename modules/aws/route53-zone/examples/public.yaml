apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: shop
spec:
  region: eu-west-1
  zoneName: shop.example
  comment: The shop's public names
  tags: {team: web}
  enableDnssec: true
  enableQueryLogging: true
  queryLogGroupName: /aws/route53/shop.example
  records:
    - {name: api, recordType: A, ttlSeconds: 60, values: [192.0.2.10], setIdentifier: blue, routingPolicy: {weighted: {weight: 90}}}
    - {name: api, recordType: A, ttlSeconds: 60, values: [192.0.2.20], setIdentifier: green, routingPolicy: {weighted: {weight: 10}}}
    - name: www
      recordType: A
      aliasTarget: {dnsName: shop.example}
    - name: "@"
      recordType: A
      aliasTarget: {dnsName: d111111abcdef8.cloudfront.net, zoneId: Z2FDTNDATAQYW2}
    - {name: "@", recordType: MX, values: [10 mail.example.net, 20 spare.example.net]}
    - {name: _dmarc, recordType: TXT, values: [v=DMARC1; p=reject]}
    - {name: files, recordType: CNAME, values: [eu.example.net], setIdentifier: europe, routingPolicy: {geolocation: {continent: EU}}}
    - {name: files, recordType: CNAME, values: [us.example.net], setIdentifier: others, routingPolicy: {geolocation: {country: "*"}}}
