apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: test}
spec:
  trustPolicy:
    Version: 2024-01-01
    Statement:
      - Effect: Allow
        Principal: {Service: ec2.amazonaws.com}
        Actions: sts:AssumeRole
      - Principal: {Services: ec2.amazonaws.com, Service: lambda, AWS: "arn:aws:iam::123456789012:role/*"}
        Action: s3:GetObject
        Resource: "*"
      - {Effect: allow, Action: sts:AssumeRole}
      - {Effect: Deny, Principal: "*", Action: sts:AssumeRole}
      - {Effect: Deny, NotPrincipal: {AWS: 123456789012}, Action: sts:AssumeRole}
      - {Effect: Allow, Principal: {AWS: "*"}, Action: sts:AssumeRole}
