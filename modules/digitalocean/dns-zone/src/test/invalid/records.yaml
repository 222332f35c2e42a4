apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata:
  name: shop
spec:
  domainName: example.com
  records:
    - {name: www.example.org, type: A, values: [192.0.2.1]}
    - {name: api.example.com, type: A, values: [192.0.2.1], priority: 10}
    - {name: api, type: A, values: [192.0.2.1], ttlSeconds: 60}
    - {name: api, type: CNAME, values: [example.net]}
    - {name: "@", type: CNAME, values: [example.net]}
    - {name: two, type: CNAME, values: [a.example.net, b.example.net]}
    - {name: cdn, type: ALIAS, values: [example.net]}
    - {name: "@", type: MX, values: [10 mail.example.net]}
    - {name: _sip._tcp, type: SRV, values: [sip.example.net]}
    - {name: "@", type: CAA, values: [letsencrypt.org]}
    - {name: "@", type: CAA, tag: iodef, values: [ops@example.com]}
    - {name: "@", type: CAA, tag: issuewild, values: [";"]}
    - {name: six, type: AAAA, values: [192.0.2.1]}
