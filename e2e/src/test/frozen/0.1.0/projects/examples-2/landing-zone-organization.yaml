apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata:
  name: main
spec:
  region: eu-west-1
  profile: management
  accountId: "012345678901"
  tags: {cost-center: platform}
  organizationalUnits: [Security]
  landingzones:
    - name: payments
      email: aws+payments@example.org
      administrators: ["arn:aws:iam::012345678901:role/platform"]
      users: [ada, grace]
      tags: {cost-center: payments}
      features: [bucket, vpc]
      vpc: {cidr: 10.20.0.0/16}
    - name: audit
      email: aws+audit@example.org
      unit: Security
