apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata:
  name: certs
spec:
  acme: {email: ops@example.org, server: "http://acme.example.org"}
