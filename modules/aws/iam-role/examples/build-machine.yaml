apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata:
  name: build-machine
spec:
  region: eu-west-1
  roleName: BuildMachine
  description: Builds releases. The auditors' account may assume it too.
  path: /ci/
  trustedServices: [ec2.amazonaws.com]
  trustPolicy:
    Version: 2012-10-17
    Statement:
      - Sid: Auditors
        Effect: Allow
        Principal: {AWS: 012345678901}
        Action: sts:AssumeRole
        Condition:
          Bool: {aws:MultiFactorAuthPresent: true}
  managedPolicyArns:
    - arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
    - arn:aws:iam::123456789012:policy/ci/publish
  permissionsBoundary: arn:aws:iam::123456789012:policy/boundary
  maxSessionSeconds: 14400
  instanceProfile: true
  tags: {team: platform}
