extends: base
vars: {domain: example.org, replicas: 3}
aws: {region: eu-west-1}
modules:
  database:
    default:
      provider: aws
      size: 50
      instanceClass: db.t4g.small
      securityIPs: [10.0.0.0/16]
      locked: [provider, securityIPs]
  s3_bucket:
    default: {awsRegion: eu-west-1}
  helm_release:
    web:
      nameSelector: [web]
      values:
        uploadsBucket: {$expr: "${AwsS3Bucket.uploads.bucketId}"}
