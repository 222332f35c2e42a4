apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata:
  name: certs
spec:
  ca: {duration: 240h}
  dnsProviders:
    - {name: public, dnsZones: ["*.example.org"]}
