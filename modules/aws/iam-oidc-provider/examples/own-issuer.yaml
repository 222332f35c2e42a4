apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata:
  name: office
spec:
  region: eu-west-1
  url: https://login.example.org/realms/office
  clientIdList: [sts.amazonaws.com, deployments]
  thumbprintList: [abcdef0123456789abcdef0123456789abcdef11]
  tags: {team: platform}
