apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: test}
spec:
  region: eu-west-1
  keySpec: ecc_nist_p256
  allowRoute53Dnssec: true
  policy:
    Statement:
      - {Effect: Allow, Action: kms:Sign, Resource: "*"}
      - {Effect: Allow, Principal: "*", Action: kms:Sign}
