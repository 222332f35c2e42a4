target:
  apiVersion: plinth.dev/v1
  kind: KubernetesRookCephOperator
  metadata: {name: rook}
  spec: {namespace: rook-ceph}
provider_config: {provider: gcp_gke, gcp_gke: {service_account_key_base64: c2VjcmV0}}
