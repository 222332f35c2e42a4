# cert-manager in a namespace of its own, with a self-signed CA.
apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata:
  name: cert-manager
spec: {}
