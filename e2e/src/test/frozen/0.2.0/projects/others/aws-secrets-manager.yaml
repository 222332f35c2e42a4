apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata:
  name: shop
spec:
  region: eu-west-1
  values:
    api-key: {fromEnv: API_KEY}
