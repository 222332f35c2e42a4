apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata: {name: test}
spec:
  secretNames: [api key]
  values:
    "db:password": {fromEnv: DB_PASSWORD}
