apiVersion: plinth.dev/v1
kind: AwsS3Bucket
metadata:
  name: assets
spec:
  awsRegion: us-east-2
  bucketName: assets.example.org
  isPublic: true
  forceDestroy: true
  cors:
    corsRules:
      - allowedMethods: [GET, HEAD]
        allowedOrigins: ["https://*.example.org"]
        exposeHeaders: [ETag]
        maxAgeSeconds: 3600
