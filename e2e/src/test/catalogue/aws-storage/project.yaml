apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: storage-web
spec:
  region: eu-west-1
  repositoryName: storage/web
  lifecyclePolicy: {expireUntaggedAfterDays: 7, maxImageCount: 50}
---
apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: storage-web
spec:
  region: eu-west-1
  logGroupName: /storage/web
  retentionInDays: 30
---
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: storage-failed
spec:
  region: eu-west-1
  fifoQueue: true
  deduplicationScope: messageGroup
  fifoThroughputLimit: perMessageGroupId
  kmsKeyId: alias/aws/sqs
---
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: storage-orders
spec:
  region: eu-west-1
  fifoQueue: true
  deadLetterConfig:
    targetArn: {valueFrom: {name: storage-failed}}
    maxReceiveCount: 3
  policy:
    Version: "2012-10-17"
    Statement:
      - Effect: Allow
        Principal: {AWS: "arn:aws:iam::210987654321:root"}
        Action: sqs:SendMessage
        Resource: "*"
