apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: db
spec:
  region: fra1
