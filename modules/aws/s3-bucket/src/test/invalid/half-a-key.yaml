target:
  apiVersion: plinth.dev/v1
  kind: AwsS3Bucket
  metadata: {name: reports}
  spec: {awsRegion: eu-west-1}
provider_config:
  secret_access_key: a-secret-key
