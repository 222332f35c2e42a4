apiVersion: plinth.dev/v1
kind: KubernetesStatefulSet
metadata:
  name: cache
spec:
  namespace: shop
  container:
    app:
      image: {repo: valkey/valkey, tag: 8.1-alpine}
      ports: [{name: valkey, containerPort: 6379}]
      volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates: [{name: data, size: 5Gi}]
