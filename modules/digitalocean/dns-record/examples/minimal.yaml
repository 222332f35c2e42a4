# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanDnsRecord
metadata:
  name: example
spec:
