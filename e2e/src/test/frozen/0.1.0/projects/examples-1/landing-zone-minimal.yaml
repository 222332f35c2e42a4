# Only the operations bucket, so the account need not be in an organization.
apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata:
  name: main
spec:
  region: us-west-2
