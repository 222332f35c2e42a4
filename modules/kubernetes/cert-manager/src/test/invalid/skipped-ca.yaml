apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata:
  name: certs
spec:
  skipInstallSelfSignedIssuer: true
  clusterIssuer: internal
