apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata:
  name: web
spec:
  serviceAccount:
    # In a project: {valueFrom: {name: main}}, which names an AwsIamOidcProvider.
    oidcProvider: arn:aws:iam::123456789012:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/EXAMPLE
    namespace: shop
    name: web
  inlinePolicies:
    uploads:
      Statement:
        - Effect: Allow
          Action: [s3:GetObject, s3:PutObject]
          # In a project: {$expr: "${AwsS3Bucket.uploads.bucket_arn}/*"}
          Resource: arn:aws:s3:::example-uploads/*
