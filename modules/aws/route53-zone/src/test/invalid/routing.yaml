apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: example.com
spec:
  records:
    - {name: a, recordType: A, values: [192.0.2.1], routingPolicy: {weighted: {weight: 1}}}
    - {name: b, recordType: A, values: [192.0.2.1], setIdentifier: x}
    - {name: c, recordType: A, values: [192.0.2.1], setIdentifier: x, routingPolicy: {failover: {type: PRIMARY}}}
    - {name: c, recordType: A, values: [192.0.2.2], setIdentifier: y, routingPolicy: {failover: {type: PRIMARY}}}
    - {name: c, recordType: A, values: [192.0.2.3], setIdentifier: x, routingPolicy: {failover: {type: SECONDARY}}}
    - {name: c, recordType: A, values: [192.0.2.4], setIdentifier: z, routingPolicy: {latency: {region: europe}}}
    - {name: d, recordType: A, ttlSeconds: 60, values: [192.0.2.1], aliasTarget: {dnsName: d1.cloudfront.net}}
    - {name: e, recordType: A, aliasTarget: {dnsName: e.example.com}}
    - {name: f, recordType: NS, aliasTarget: {dnsName: "https://example.net", hostedZoneId: Z1}}
