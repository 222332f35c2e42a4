# Reached only from its VPC. The droplets end TLS themselves.
apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: search
spec:
  loadBalancerName: search
  region: fra1
  vpc: {valueFrom: {name: main}}
  internal: true
  dropletTag: search
  enableProxyProtocol: true
  forwardingRules:
    - {entryPort: 443, entryProtocol: https, targetPort: 9243, targetProtocol: https, tlsPassthrough: true}
