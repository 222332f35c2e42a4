apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: storage-images
spec:
  subscriptionTier: starter
  region: fra1
  pullCredentials: true
---
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: storage-uploads
spec:
  region: fra1
  accessControl: PUBLIC_READ
  keyPermission: READ_WRITE
