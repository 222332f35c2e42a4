# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: example
spec:
