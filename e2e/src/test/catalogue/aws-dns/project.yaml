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
  enableDnssec: true
  enableQueryLogging: true
  queryLogGroupName: {valueFrom: {name: dns-queries}}
  records:
    - {name: "@", recordType: MX, values: [10 mail.example.net]}
    - {name: www, recordType: A, values: [192.0.2.1]}
    - {name: "*.dev", recordType: A, aliasTarget: {dnsName: api.dns-shop.example}}
    - {name: api, recordType: A, ttlSeconds: 0, values: [192.0.2.2], setIdentifier: blue, routingPolicy: {weighted: {weight: 0}}}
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
  values: [192.0.2.4]
---
apiVersion: plinth.dev/v1
kind: AwsCertManagerCert
metadata:
  name: dns-shop
spec:
  region: eu-west-1
  primaryDomainName: dns-shop.example
  alternateDomainNames: ["*.dns-shop.example", a.eu.dns-shop.example]
  route53HostedZoneId: {valueFrom: {name: dns-shop.example}}
