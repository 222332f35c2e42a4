apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: database-net}
spec: {region: fra1, ipRangeCidr: 10.77.0.0/20}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata: {name: database-client}
spec: {dropletName: database-client, region: fra1, size: s-1vcpu-1gb, image: ubuntu-24-04-x64, sshKeys: ["512189"], vpc: {valueFrom: {name: database-net}}}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata: {name: database-billing}
spec:
  engine: pg
  engineVersion: "16"
  region: fra1
  sizeSlug: db-s-1vcpu-2gb
  storageGib: 40
  nodeCount: 2
  vpc: {valueFrom: {name: database-net}}
  trustedSources:
    droplets: [{valueFrom: {name: database-client}}]
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDatabaseCluster
metadata: {name: database-cache}
spec:
  engine: valkey
  engineVersion: "8"
  region: fra1
  sizeSlug: db-s-1vcpu-2gb
  vpc: {valueFrom: {name: database-net}}
---
apiVersion: plinth.dev/v1
kind: Database
metadata: {name: database-stock}
spec:
  engine: mysql
  version: "8.0"
  provider: digitalocean
  region: fra1
  size: 50
  instanceClass: db-s-1vcpu-2gb
  highlyAvailable: true
  backupRetentionDays: 7
  vpc: {valueFrom: {name: database-net}}
  securityIPs: [{valueFrom: {name: database-net}}]
