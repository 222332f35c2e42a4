apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata:
  name: certs
spec:
  helmChartVersion: v1.14.7
  kubernetesCertManagerVersion: v1.15.3
