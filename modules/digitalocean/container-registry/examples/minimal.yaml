# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: example
spec:
