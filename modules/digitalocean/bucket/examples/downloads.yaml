# Builds that anyone may list, and that a destroy may take with it.
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata:
  name: example-nightlies
spec:
  region: ams3
  accessControl: PUBLIC_READ
  forceDestroy: true
