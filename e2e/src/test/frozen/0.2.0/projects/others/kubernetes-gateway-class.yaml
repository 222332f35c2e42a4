apiVersion: plinth.dev/v1
kind: KubernetesGatewayClass
metadata:
  name: envoy
spec:
  controllerName: gateway.envoyproxy.io/gatewayclass-controller
