apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: authority
spec:
  domain: example.com
  name: "@"
  type: CAA
  value: letsencrypt.org
  flags: 128
  tag: issue
