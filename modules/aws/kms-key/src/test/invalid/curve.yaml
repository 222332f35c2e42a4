apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata: {name: test}
spec:
  keySpec: ecc_nist_p384
  keyUsage: encrypt_decrypt
  allowCloudwatchLogs: true
