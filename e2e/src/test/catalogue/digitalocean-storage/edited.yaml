apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: storage-images
spec:
  subscriptionTier: basic
  region: fra1
  pullCredentials: true
---
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: storage-uploads
spec:
  region: fra1
  versioningEnabled: true
  keyPermission: READ_WRITE
