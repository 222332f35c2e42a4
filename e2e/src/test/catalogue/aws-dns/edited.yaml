apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: dns-queries
spec:
  region: us-east-1
---
apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: dns-shop.example
spec:
  region: eu-west-1
  comment: The shop's names
  enableDnssec: true
  enableQueryLogging: true
  queryLogGroupName: {valueFrom: {name: dns-queries}}
  records:
    - {name: www, recordType: CNAME, values: [example.net]}
    - {name: "*.dev", recordType: A, aliasTarget: {dnsName: api.dns-shop.example}}
    - {name: api, recordType: A, ttlSeconds: 0, values: [192.0.2.2], setIdentifier: blue, routingPolicy: {weighted: {weight: 50}}}
    - {name: api, recordType: A, ttlSeconds: 0, values: [192.0.2.3], setIdentifier: green, routingPolicy: {weighted: {weight: 50}}}
    - name: mail._domainkey
      recordType: TXT
      values:
        - v=DKIM1; p=012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789
---
apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: dns-inside
spec:
  region: eu-west-1
  zoneName: dns-shop.internal
  isPrivate: true
  vpcAssociations:
    - {vpcId: vpc-0123456789abcdef0, vpcRegion: eu-west-1}
    - {vpcId: vpc-0123456789abcdef1, vpcRegion: eu-central-1}
---
apiVersion: plinth.dev/v1
kind: AwsRoute53DnsRecord
metadata:
  name: dns-apex
spec:
  region: eu-west-1
  zoneId: {valueFrom: {name: dns-shop.example}}
  name: "@"
  type: A
  aliasTarget: {dnsName: d111111abcdef8.cloudfront.net, zoneId: Z2FDTNDATAQYW2}
---
apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: dns-shop
spec:
  region: eu-west-1
  primaryDomainName: dns-shop.example
  alternateDomainNames: [a.eu.dns-shop.example, "*.dns-shop.example"]
  route53HostedZoneId: {valueFrom: {name: dns-shop.example}}
  tags: {team: web}
