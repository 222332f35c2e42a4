apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: jobs
spec:
  region: eu-west-1
  deadLetterConfig:
    targetArn: arn:aws:sqs:eu-west-1:123456789012:jobs
