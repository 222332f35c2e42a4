# TODO
apiVersion: plinth.dev/v1
kind: AwsSecretsManager
metadata:
  name: example
spec:
  # By default the environment's `aws.region`, then AWS_REGION.
  # region: eu-west-1
  # Tags beside those that the metadata gives.
  # tags:
  #   team: payments
