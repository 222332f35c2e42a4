apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata: {name: public}
spec:
  domainName: {$expr: "${vars.domain}"}
---
# Points each route's host name at the load balancer. Its token needs only the scopes of domains.
apiVersion: plinth.dev/v1
kind: KubernetesExternalDns
metadata: {name: external-dns}
spec:
  targetCluster: {clusterName: main}
  sources: [gateway-httproute]
  policy: sync
  digitalOcean:
    dnsZone: {valueFrom: {name: public}}
    apiToken: {fromEnv: SHOP_DNS_TOKEN}
---
apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata: {name: cert-manager}
spec:
  targetCluster: {clusterName: main}
  skipInstallSelfSignedIssuer: true
---
apiVersion: plinth.dev/v1
kind: KubernetesClusterIssuer
metadata: {name: letsencrypt}
spec:
  targetCluster: {clusterName: main}
  issuerName: letsencrypt
  dnsDomain: {$expr: "${vars.domain}"}
  acme: {email: {$expr: "${vars.contact}"}}
  digitalOcean: {apiToken: {fromEnv: SHOP_DNS_TOKEN}}
