apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata: {name: test}
spec:
  namePrefix: shop
  exactNames: true
  recoveryWindowDays: 3
