apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata: {name: reports}
spec:
  awsRegion: eu-west-1
  lifecycleRules:
    - {id: idle, enabled: true}
    - {id: forgotten, expirationDays: 7}
    - {id: nowhere, enabled: true, transitionDays: 40}
    - {id: early, enabled: true, transitionDays: 29, transitionStorageClass: ONE_ZONE_IA}
    - {id: late, enabled: true, transitionDays: 60, transitionStorageClass: STANDARD_IA, expirationDays: 60}
    - {id: idle, enabled: true, transitionStorageClass: STANDARD}
