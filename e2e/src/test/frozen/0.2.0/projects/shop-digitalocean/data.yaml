# Only this tier lets dev and prod each have a registry in one team.
apiVersion: plinth.dev/v1
kind: DigitalOceanContainerRegistry
metadata: {name: images}
spec:
  name: {$expr: "${vars.domain.replace('.', '-')}"}
  region: {$expr: "${vars.region}"}
  subscriptionTier: professional
  pullCredentials: true
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata: {name: orders}
spec:
  clusterName: {$expr: "shop-${env}"}
  engine: pg
  engineVersion: "17"
  region: {$expr: "${vars.region}"}
  sizeSlug: {$expr: "${vars.databaseSize}"}
  vpc: {valueFrom: {name: net}}
  trustedSources:
    kubernetesClusters: [{valueFrom: {name: main}}]
---
apiVersion: plinth.dev/v1
kind: DigitalOceanBucket
metadata: {name: uploads}
spec:
  bucketName: {$expr: "uploads-${vars.domain.replace('.', '-')}"}
  region: {$expr: "${vars.region}"}
  versioningEnabled: true
  keyPermission: READ_WRITE
