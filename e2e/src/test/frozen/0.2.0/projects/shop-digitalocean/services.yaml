# The application's variables. Any S3 client reaches Spaces with the last four.
apiVersion: plinth.dev/v1
kind: KubernetesSecret
metadata: {name: services}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  opaque:
    data:
      DATABASE_URL: {$expr: "${DigitalOceanDatabaseCluster.orders.connection_uri}"}
      UPLOADS_BUCKET: {$expr: "${DigitalOceanBucket.uploads.bucket_id}"}
      AWS_ENDPOINT_URL_S3: {$expr: "${DigitalOceanBucket.uploads.endpoint_url}"}
      AWS_REGION: {$expr: "${DigitalOceanBucket.uploads.region}"}
      AWS_ACCESS_KEY_ID: {$expr: "${DigitalOceanBucket.uploads.access_key_id}"}
      AWS_SECRET_ACCESS_KEY: {$expr: "${DigitalOceanBucket.uploads.secret_access_key}"}
---
apiVersion: plinth.dev/v1
kind: KubernetesSecret
metadata: {name: registry}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  dockerConfigJson: {json: {valueFrom: {name: images}}}
