apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata:
  name: shop
spec:
  domainName: shop.example
  records:
    - name: "@"
      type: A
      ttlSeconds: 300
      values:
        - 192.0.2.1
        - valueFrom: {kind: DigitalOceanLoadBalancer, name: web, fieldPath: status.outputs.ip}
    - {name: www, type: CNAME, values: ["@"]}
    - {name: "@", type: MX, priority: 10, values: [mail.example.net]}
    - {name: _dmarc, type: TXT, values: [v=DMARC1; p=reject]}
    - {name: _sip._tcp, type: SRV, priority: 10, weight: 5, port: 5060, values: [sip.example.net]}
    - {name: "@", type: CAA, flags: 128, tag: issue, values: [letsencrypt.org]}
