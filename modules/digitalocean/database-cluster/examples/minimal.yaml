# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata:
  name: example
spec:
