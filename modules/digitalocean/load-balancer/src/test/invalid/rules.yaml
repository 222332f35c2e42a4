apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: rules
spec:
  loadBalancerName: web
  region: nyc2
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  sizeUnit: 2
  dropletIds: [web-1]
  forwardingRules:
    - {entryPort: 443, entryProtocol: https, targetPort: 80, targetProtocol: http}
    - {entryPort: 80, entryProtocol: http, targetPort: 80, targetProtocol: http, certificateName: shop}
    - {entryPort: 8443, entryProtocol: https, targetPort: 80, targetProtocol: http, tlsPassthrough: true}
    - {entryPort: 53, entryProtocol: udp, targetPort: 53, targetProtocol: tcp}
  healthCheck: {port: 80, protocol: tcp, path: /healthz}
