# An application's files, with a key that reaches nothing else.
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: uploads
spec:
  bucketName: example-uploads
  region: fra1
  versioningEnabled: true
  keyPermission: READ_WRITE
