# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanVolume
metadata:
  name: example
spec:
