apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: test}
spec:
  keyUsage: sign_verify
  allowRoute53Dnssec: true
  omitAccountAccess: true
  aliasName: alias/aws/s3
