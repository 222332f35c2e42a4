apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata:
  name: github
spec:
  # For a cluster: {valueFrom: {name: main}}, which names an AwsEksCluster.
  url: https://token.actions.githubusercontent.com
