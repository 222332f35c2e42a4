apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: system}
spec:
  name: kube-system
  networkConfig:
    allowedIngressNamespaces: [gateway]
    allowedEgressNamespaces: [databases]
    allowedEgressCidrs: [203.0.113.0/24]
    allowedEgressDomains: [api.example.org]
