apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: identity-key}
spec:
  region: eu-west-1
  aliasName: alias/identity-key
  allowCloudwatchLogs: true
---
apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata: {name: identity-secrets}
spec:
  region: eu-west-1
  kmsKeyId: {valueFrom: {name: identity-key}}
  secretNames: [entered-later]
  values:
    api-key: the-first-made-up-value
    handed-over: another-made-up-value
---
apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata: {name: identity-issuer}
spec:
  region: eu-west-1
  url: https://identity.example.org/id/1
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: identity-web}
spec:
  region: eu-west-1
  serviceAccount:
    oidcProvider: {valueFrom: {name: identity-issuer}}
    namespace: identity
    name: web
  trustedServices: [ec2.amazonaws.com]
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess
    - arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
  inlinePolicies:
    secrets:
      Statement:
        - Effect: Allow
          Action: secretsmanager:GetSecretValue
          Resource: {$expr: "${AwsSecretsManager['identity-secrets'].secret_arn_map['api-key']}"}
        - Effect: Allow
          Action: kms:Decrypt
          Resource: {valueFrom: {kind: AwsKmsKey, name: identity-key, fieldPath: status.outputs.key_arn}}
    listing:
      Statement: {Effect: Allow, Action: s3:ListAllMyBuckets, Resource: "*"}
