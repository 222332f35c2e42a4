apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: test}
spec:
  description: Trusts nobody — yet
  path: services
  managedPolicyArns: [ReadOnlyAccess]
