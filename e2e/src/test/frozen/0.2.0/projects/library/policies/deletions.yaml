apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: deletions}
spec:
  description: Production loses nothing without a reason in the manifest, where a reviewer sees it.
  environments: [prod]
  rules:
    - id: resources
      changes: [delete, replace]
      # These cannot be changed in place, so an ordinary release replaces them.
      expression: >-
        change.action == 'replace'
          && change.type in ['kubernetes:batch/v1:Job', 'kubernetes:core/v1:Secret', 'kubernetes:core/v1:ConfigMap']
      message: nothing is deleted or replaced in production
      exemptable: true
      tests:
        - {expect: fail, change: {action: delete, type: "aws:rds/instance:Instance"}}
        - {expect: fail, change: {action: replace, type: "digitalocean:index/kubernetesCluster:KubernetesCluster"}}
        - {name: a release's migration, expect: pass, change: {action: replace, type: "kubernetes:batch/v1:Job"}}
        - {expect: skip, change: {action: update, type: "aws:rds/instance:Instance"}}
        - {expect: skip, env: dev, change: {action: delete, type: "aws:rds/instance:Instance"}}
        - expect: exempt
          change: {action: delete, type: "aws:sqs/queue:Queue"}
          manifest: {metadata: {exemptions: {deletions.resources: the queue has been drained}}}
