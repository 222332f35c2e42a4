# The application's variables. It needs no key for the bucket, since its role admits it.
apiVersion: plinth.dev/v1
kind: KubernetesSecret
metadata: {name: services}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  opaque:
    data:
      DATABASE_URL: {$expr: "${AwsRdsInstance.orders.url}"}
      UPLOADS_BUCKET: {$expr: "${AwsS3Bucket.uploads.bucket_id}"}
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: web}
spec:
  roleName: {$expr: "shop-${env}-web"}
  serviceAccount:
    oidcProvider: {valueFrom: {name: main}}
    namespace: {valueFrom: {name: shop}}
    name: web
  inlinePolicies:
    uploads:
      Statement:
        - Effect: Allow
          Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
          Resource: {$expr: "${AwsS3Bucket.uploads.bucket_arn}/*"}
