# One of several, with a login for a cluster that is not at DigitalOcean.
apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: images
spec:
  name: example-releases
  subscriptionTier: professional
  region: ams3
  pullCredentials: true
