apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: files
spec:
  bucketName: files.example.org
  region: nyc1
  tags: [web]
