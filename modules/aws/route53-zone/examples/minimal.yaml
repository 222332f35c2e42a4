# TODO
apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: example
spec:
  # Chooses only the partition, such as GovCloud. By default the environment's `aws.region`, then
  # AWS_REGION.
  # region: eu-west-1
  # Tags beside those that the metadata gives.
  # tags:
  #   team: payments
