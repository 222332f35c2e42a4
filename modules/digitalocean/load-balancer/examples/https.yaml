# Ends TLS at the load balancer, and keeps each client with one droplet.
apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: shop
spec:
  loadBalancerName: shop
  region: fra1
  vpc: {valueFrom: {name: main}}
  sizeUnit: 2
  dropletIds:
    - valueFrom: {name: shop}
    - 412870093
  forwardingRules:
    - entryPort: 443
      entryProtocol: https
      targetPort: 8080
      targetProtocol: http
      certificateName: {valueFrom: {name: shop}}
    - {entryPort: 80, entryProtocol: http, targetPort: 8080, targetProtocol: http}
  redirectHttpToHttps: true
  disableLetsEncryptDnsRecords: true
  healthCheck:
    port: 8080
    protocol: http
    path: /healthz
    checkIntervalSec: 5
    responseTimeoutSec: 3
    healthyThreshold: 2
    unhealthyThreshold: 2
  enableStickySessions: true
  stickyCookieName: shop
  stickyCookieTtlSeconds: 3600
  httpIdleTimeoutSeconds: 120
  enableBackendKeepalive: true
