apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: storage-web
spec:
  region: eu-west-1
  repositoryName: storage/web
  imageImmutable: true
  scanOnPush: false
  lifecyclePolicy: {maxImageCount: 100}
---
apiVersion: plinth.dev/v1
kind: AwsCloudwatchLogGroup
metadata:
  name: storage-web
spec:
  region: eu-west-1
  logGroupName: /storage/web
  retentionInDays: 90
---
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: storage-failed
spec:
  region: eu-west-1
  fifoQueue: true
  messageRetentionSeconds: 1209600
---
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: storage-orders
spec:
  region: eu-west-1
  fifoQueue: true
  visibilityTimeoutSeconds: 0
  deadLetterConfig:
    targetArn: {valueFrom: {name: storage-failed}}
    maxReceiveCount: 5
