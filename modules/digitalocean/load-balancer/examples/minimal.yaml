# TODO
apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata:
  name: example
spec:
