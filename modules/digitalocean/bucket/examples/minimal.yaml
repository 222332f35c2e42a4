# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: example
spec:
