apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: test}
spec:
  keySpec: rsa_2048
