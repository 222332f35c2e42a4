apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata: {name: public}
spec:
  zoneName: {$expr: "${vars.domain}"}
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: external-dns}
spec:
  roleName: {$expr: "shop-${env}-external-dns"}
  serviceAccount:
    oidcProvider: {valueFrom: {name: main}}
    namespace: external-dns
    name: external-dns
  inlinePolicies:
    zone:
      Statement:
        - Effect: Allow
          Action: [route53:ChangeResourceRecordSets, route53:ListResourceRecordSets]
          Resource: {$expr: "${AwsRoute53Zone.public.zone_arn}"}
        - {Effect: Allow, Action: "route53:ListHostedZones", Resource: "*"}
---
# Points each route's host name at the load balancer.
apiVersion: plinth.dev/v1
kind: KubernetesExternalDns
metadata: {name: external-dns}
spec:
  targetCluster: {clusterName: main}
  sources: [gateway-httproute]
  policy: sync
  eks:
    route53ZoneId: {valueFrom: {name: public}}
    roleArn: {valueFrom: {name: external-dns}}
---
apiVersion: plinth.dev/v1
kind: AwsIamRole
metadata: {name: cert-manager}
spec:
  roleName: {$expr: "shop-${env}-cert-manager"}
  serviceAccount:
    oidcProvider: {valueFrom: {name: main}}
    namespace: cert-manager
    name: cert-manager
  inlinePolicies:
    challenges:
      Statement:
        - Effect: Allow
          Action: [route53:ChangeResourceRecordSets, route53:ListResourceRecordSets]
          Resource: {$expr: "${AwsRoute53Zone.public.zone_arn}"}
        - {Effect: Allow, Action: "route53:GetChange", Resource: "arn:aws:route53:::change/*"}
---
apiVersion: plinth.dev/v1
kind: KubernetesCertManager
metadata: {name: cert-manager}
spec:
  targetCluster: {clusterName: main}
  skipInstallSelfSignedIssuer: true
  workloadIdentity: {eks: {roleArn: {valueFrom: {name: cert-manager}}}}
---
apiVersion: plinth.dev/v1
kind: KubernetesClusterIssuer
metadata: {name: letsencrypt}
spec:
  targetCluster: {clusterName: main}
  issuerName: letsencrypt
  dnsDomain: {valueFrom: {name: public}}
  acme: {email: {$expr: "${vars.contact}"}}
  awsRoute53: {zoneId: {valueFrom: {name: public}}}
