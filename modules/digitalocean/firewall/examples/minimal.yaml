# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: example
spec:
