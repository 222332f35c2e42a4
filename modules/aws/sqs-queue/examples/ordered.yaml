# Each customer's orders in turn. One that fails five times is set aside.
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: orders
spec:
  region: eu-west-1
  queueName: shop-orders
  fifoQueue: true
  contentBasedDeduplication: true
  deduplicationScope: messageGroup
  fifoThroughputLimit: perMessageGroupId
  visibilityTimeoutSeconds: 120
  receiveWaitTimeSeconds: 20
  kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d
  kmsDataKeyReusePeriodSeconds: 3600
  deadLetterConfig:
    targetArn: arn:aws:sqs:eu-west-1:123456789012:shop-orders-failed.fifo
    maxReceiveCount: 5
  tags:
    team: shop
