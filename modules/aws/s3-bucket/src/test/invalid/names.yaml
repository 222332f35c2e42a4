apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata: {name: db}
spec:
  awsRegion: eu-wset-1
  tags:
    aws:owner: me
    Team: a
    team: b
    cost: 50%
    why?: because
  logging: {enabled: true, targetBucket: db}
