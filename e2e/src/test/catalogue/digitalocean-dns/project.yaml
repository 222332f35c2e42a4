apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata:
  name: dns-shop
spec:
  domainName: dns-shop.example
  records:
    - {name: "@", type: MX, values: [mail.example.net]}
    - {name: "@", type: A, values: [192.0.2.1, 192.0.2.2]}
    - {name: www, type: CNAME, values: ["@"]}
    - {name: "@", type: CAA, tag: issue, values: [letsencrypt.org]}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: dns-sip
spec:
  domain: {valueFrom: {name: dns-shop}}
  name: _sip._tcp
  type: SRV
  value: sip.example.net
  port: 5060
