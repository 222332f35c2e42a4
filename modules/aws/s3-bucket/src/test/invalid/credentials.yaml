target:
  apiVersion: plinth.dev/v1
  kind: AwsS3Bucket
  metadata: {name: reports}
  spec: {awsRegion: eu-west-1}
provider_config:
  account_id: 1234-5678-9012
  region: us-east-1
  session_token: a-session-token
  web_identity:
    web_identity_token: an-identity-token
    role_arn: arn:aws:iam::123456789012:role/deploy
