apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: jobs
spec:
  region: eu-west-1
  queueName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!
  fifoQueue: true
  fifoThroughputLimit: perMessageGroupId
  kmsKeyId: alias/queues
  sqsManagedSseEnabled: true
  deadLetterConfig:
    targetArn: failed
