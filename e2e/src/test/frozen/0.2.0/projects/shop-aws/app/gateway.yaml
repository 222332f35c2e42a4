apiVersion: plinth.dev/v1
kind: KubernetesGatewayApiCrds
metadata: {name: gateway-api}
spec:
  targetCluster: {clusterName: main}
---
apiVersion: plinth.dev/v1
kind: KubernetesEnvoyGateway
metadata: {name: envoy}
spec:
  targetCluster: {clusterName: main}
  proxy: {replicas: {$expr: "${vars.replicas}"}}
---
apiVersion: plinth.dev/v1
kind: KubernetesCertificate
metadata: {name: www}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  dnsNames: [{$expr: "www.${vars.domain}"}]
  secretName: www-tls
  issuerRef: {clusterIssuer: {name: {valueFrom: {name: letsencrypt}}}}
---
apiVersion: plinth.dev/v1
kind: KubernetesGateway
metadata: {name: public}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  gatewayClassName: envoy
  listeners:
    - {name: http, port: 80, protocol: HTTP}
    - name: https
      port: 443
      protocol: HTTPS
      hostname: {$expr: "www.${vars.domain}"}
      tls: {certificateRefs: [{name: www-tls}]}
