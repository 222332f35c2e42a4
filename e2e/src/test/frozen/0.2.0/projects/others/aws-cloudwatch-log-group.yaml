# An application's logs, kept for a month.
apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: web
spec:
  region: eu-west-1
  retentionInDays: 30
