apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: empty
spec:
  name: web
