apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata:
  name: payments
spec:
  region: eu-west-1
  namePrefix: prod/payments
  description: Read by the payment service
  values:
    signing-key: {fromEnv: SIGNING_KEY}
  # The finance team enters this one in the console.
  secretNames: [bank-token]
  # In a project: {valueFrom: {name: data}}, which names an AwsKmsKey.
  kmsKeyId: alias/payments
  recoveryWindowDays: 7
  tags: {team: payments}
