apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: jobs
spec:
  region: eu-west-1
  queueName: jobs.fifo
  contentBasedDeduplication: true
  deduplicationScope: queue
  fifoThroughputLimit: perQueue
  maxMessageSizeBytes: 1048576
  kmsDataKeyReusePeriodSeconds: 600
  deadLetterConfig:
    targetArn: arn:aws:sqs:eu-west-1:123456789012:failed.fifo
