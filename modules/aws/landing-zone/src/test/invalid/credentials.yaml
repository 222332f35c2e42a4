target:
  apiVersion: plinth.dev/v1
  kind: AwsLandingZone
  metadata: {name: main}
  spec:
    region: us-west2
    profile: management
    accountId: 012345678901
    bucket: Operations
provider_config:
  account_id: 210987654321
  access_key_id: a-key-id
  secret_access_key: a-secret-key
