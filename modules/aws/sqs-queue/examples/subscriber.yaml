# A queue that one SNS topic may send to.
apiVersion: plinth.dev/v1
kind: AwsSqsQueue
metadata:
  name: mail
spec:
  region: eu-west-1
  messageRetentionSeconds: 86400
  maxMessageSizeBytes: 65536
  delaySeconds: 60
  sqsManagedSseEnabled: true
  deadLetterConfig:
    targetArn: arn:aws:sqs:eu-west-1:123456789012:mail-failed
  policy:
    Version: "2012-10-17"
    Statement:
      - Effect: Allow
        Principal: {Service: sns.amazonaws.com}
        Action: sqs:SendMessage
        Resource: "*"
        Condition:
          ArnEquals:
            aws:SourceArn: arn:aws:sns:eu-west-1:123456789012:signups
