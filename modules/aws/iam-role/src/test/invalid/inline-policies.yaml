apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: test}
spec:
  trustedServices: [lambda.amazonaws.com]
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AWSLambdaRole
    - arn:aws:iam::aws:policy/service-role/AWSLambdaRole
  inlinePolicies:
    empty: {Version: 2012-10-17}
    lower-case: {statement: []}
    uploads:
      Statement:
        - Sid: read uploads
          Effect: Allow
          Principal: {AWS: 123456789012}
          Action: [s3:GetObject, GetObject]
          Resource: example-uploads
        - Sid: Twice
          Effect: Allow
          Action: []
          NotAction: s3:*
        - Sid: Twice
          Effect: Allow
          Action: s3:*
          Resource: arn:aws:s3:::example/日本
          Condition:
            StringEqual: {aws:username: a}
            Bool: true
            StringLike: {s3:prefix: {home: a}}
        - s3:GetObject
