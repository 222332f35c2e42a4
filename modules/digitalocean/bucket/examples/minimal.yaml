# A private bucket.
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: example-backups
spec:
  region: fra1
