apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: test}
spec:
  # 10,000 characters.
  description: {$expr: "${'aaaaaaaaaa'.replace('a', 'aaaaaaaaaa').replace('a', 'aaaaaaaaaa').replace('a', 'aaaaaaaaaa')}"}
