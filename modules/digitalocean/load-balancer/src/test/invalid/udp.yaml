apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: udp
spec:
  loadBalancerName: dns
  region: fra1
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  dropletIds: [412870093]
  dropletTag: dns
  enableStickySessions: true
  redirectHttpToHttps: true
  forwardingRules:
    - {entryPort: 53, entryProtocol: udp, targetPort: 53, targetProtocol: udp}
    - {entryPort: 53, entryProtocol: udp, targetPort: 5353, targetProtocol: udp}
