# A standard queue that SQS encrypts, for this account alone.
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: jobs
spec:
  region: eu-west-1
