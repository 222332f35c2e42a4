apiVersion: plinth.dev/v1
kind: KubernetesNamespace
metadata: {name: shop}
spec:
  name: shop
  resourceProfile:
    custom:
      cpu: {requests: 2, limits: 1500m}
      memory: {requests: 1Gi, limits: 2Gi}
      defaultLimits:
        defaultMemoryRequest: 128m
        defaultMemoryLimit: 4Gi
