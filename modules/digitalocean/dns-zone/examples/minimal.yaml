# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata:
  name: example
spec:
