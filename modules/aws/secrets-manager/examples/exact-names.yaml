apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata:
  name: registry-login
spec:
  region: eu-west-1
  exactNames: true
  secretNames: [ecr-pullthroughcache/docker-hub]
