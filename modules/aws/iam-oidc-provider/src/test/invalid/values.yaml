apiVersion: plinth.dev/v1
kind: AwsIamOidcProvider
metadata: {name: test}
spec:
  url: token.actions.githubusercontent.com
  clientIdList: []
  thumbprintList: ["AB:CD:EF:01"]
