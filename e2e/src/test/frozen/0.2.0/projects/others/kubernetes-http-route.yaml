apiVersion: plinth.dev/v1
kind: KubernetesHttpRoute
metadata:
  name: web
spec:
  namespace: shop
  parentRefs:
    - name: main
  hostnames: [shop.example.com]
  rules:
    - backendRefs:
        - {name: web, port: 80}
