apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: net}
spec:
  vpcName: {$expr: "shop-${env}"}
  region: {$expr: "${vars.region}"}
  ipRangeCidr: {$expr: "${vars.network}.0.0/20"}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesCluster
metadata: {name: main}
spec:
  clusterName: {$expr: "shop-${env}"}
  region: {$expr: "${vars.region}"}
  kubernetesVersion: "1.34"
  vpc: {valueFrom: {name: net}}
  autoUpgrade: true
  maintenanceWindow: sunday=03:00
  defaultNodePool:
    size: s-4vcpu-8gb
    autoScale: true
    minNodes: {$expr: "${vars.nodes}"}
    maxNodes: {$expr: "${vars.nodes * 2}"}
