apiVersion: plinth.dev/v1
kind: AwsKmsKey
metadata:
  name: dnssec
spec:
  region: us-east-1
  keySpec: ecc_nist_p256
  keyUsage: sign_verify
  allowRoute53Dnssec: true
  # Only this role can manage the key, so deployments must use it.
  omitAccountAccess: true
  policy:
    Statement:
      - Effect: Allow
        Principal: {AWS: arn:aws:iam::123456789012:role/deployments}
        Action: kms:*
        Resource: "*"
