apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: web
spec:
  region: eu-west-1
  logGroupName: aws/web
  retentionInDays: 10
  logGroupClass: DELIVERY
  kmsKeyId: alias/logs
