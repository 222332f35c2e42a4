apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: internal
spec:
  isPrivate: true
  enableDnssec: true
  enableQueryLogging: true
