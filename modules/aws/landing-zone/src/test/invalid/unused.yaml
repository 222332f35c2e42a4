apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata: {name: main}
spec:
  region: us-west-2
  control_tower: {enabled: true}
  iam_users: [{name: ada}]
  landingzones:
    - name: payments
      email: payments@example.org
      features: [ec2]
      aws: {vpcCidr: 10.20.0.0/16}
