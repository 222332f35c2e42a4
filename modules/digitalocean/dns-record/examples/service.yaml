apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: sip
spec:
  domain: example.com
  name: _sip._tcp
  type: SRV
  value: sip.example.net
  ttlSeconds: 300
  priority: 10
  weight: 5
  port: 5060
