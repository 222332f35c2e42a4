apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: images
spec:
  name: Shop_Images
  subscriptionTier: starter
  region: nyc1
  garbageCollectionEnabled: true
