apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata: {name: main}
spec:
  region: us-gov-west-1
  landingzones:
    - name: payments
      email: payments@example.org
      administrators:
        - "*"
        - arn:aws-us-gov:iam::123456789012:role/*
        - arn:aws-us-gov:iam::123456789012:group/admins
      users:
        - 123456789012
        - arn:aws:iam::123456789012:user/ada
