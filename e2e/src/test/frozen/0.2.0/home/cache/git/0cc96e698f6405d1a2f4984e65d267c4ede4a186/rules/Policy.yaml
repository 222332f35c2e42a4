# Rules that every run holds the project to. Keep it anywhere in the project.
# `plinth explain Policy.rules` has every field of a rule.
apiVersion: plinth.dev/v1
kind: Policy
metadata:
  name: house-rules
spec:
  # environments: [prod]
  rules:
    # About manifests: `plinth validate` checks it.
    - id: owner
      kinds: [KubernetesNamespace]
      expression: "'team' in metadata.labels"
      field: metadata.labels
      message: a namespace has the label team
      exemptable: true
      # `plinth policy test` runs these.
      tests:
        - {expect: pass, manifest: {metadata: {labels: {team: shop}}}}
        - {expect: fail, manifest: {metadata: {labels: {tier: web}}}}
    # About planned resources.
    - id: encrypted
      resources: ["aws:rds/instance:Instance"]
      expression: inputs.storageEncrypted
      message: databases are encrypted
      tests:
        - {expect: pass, resource: {type: "aws:rds/instance:Instance", inputs: {storageEncrypted: true}}}
        - {expect: fail, resource: {type: "aws:rds/instance:Instance", inputs: {storageEncrypted: false}}}
    # About the changes of a plan.
    - id: keep
      changes: [delete, replace]
      expression: env != 'prod'
      message: nothing is deleted or replaced in prod
      tests:
        - {expect: pass, env: dev, change: {action: delete, type: "aws:sqs/queue:Queue"}}
        - {expect: fail, env: prod, change: {action: delete, type: "aws:sqs/queue:Queue"}}
