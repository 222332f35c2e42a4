# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata:
  name: example
spec:
