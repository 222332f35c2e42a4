# The team's one registry.
apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata:
  name: example-images
spec:
  subscriptionTier: basic
  region: fra1
