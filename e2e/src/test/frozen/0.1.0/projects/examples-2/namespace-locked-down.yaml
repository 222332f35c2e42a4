apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata:
  name: payments
  protect: true
spec:
  name: payments
  annotations:
    example.org/contact: payments@example.org
  resourceProfile:
    custom:
      cpu: {requests: 6, limits: 12}
      memory: {requests: 12Gi, limits: 24Gi}
      objectCounts:
        pods: 40
        # Traffic comes in through the gateway only.
        loadBalancers: 0
      defaultLimits:
        defaultCpuRequest: 200m
        defaultCpuLimit: 1
        defaultMemoryRequest: 256Mi
        defaultMemoryLimit: 1Gi
  networkConfig:
    isolateIngress: true
    allowedIngressNamespaces: [gateway]
    restrictEgress: true
    allowedEgressNamespaces: [databases]
    allowedEgressCidrs: [203.0.113.0/24]
  podSecurityStandard: restricted
