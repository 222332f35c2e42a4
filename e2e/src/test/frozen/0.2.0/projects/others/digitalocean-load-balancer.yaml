# Plain HTTP, to every droplet with the tag web.
apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: web
spec:
  loadBalancerName: web
  region: fra1
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  dropletTag: web
  forwardingRules:
    - {entryPort: 80, entryProtocol: http, targetPort: 8080, targetProtocol: http}
