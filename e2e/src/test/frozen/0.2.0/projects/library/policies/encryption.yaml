apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: encryption}
spec:
  description: Stored data is encrypted, whichever kind makes the resource. DigitalOcean has no switch for that.
  rules:
    - id: databases
      resources: ["aws:rds/instance:Instance"]
      expression: has(inputs.storageEncrypted) && inputs.storageEncrypted
      field: spec.storageEncrypted
      message: a database's storage is encrypted
      hint: It cannot be switched on later.
      tests:
        - {expect: pass, resource: {type: "aws:rds/instance:Instance", inputs: {storageEncrypted: true}}}
        - {name: AWS's own default, expect: fail, resource: {type: "aws:rds/instance:Instance"}}
        - name: as the module plans it
          expect: fail
          at: spec.storageEncrypted
          manifest:
            kind: AwsRdsInstance
            spec:
              region: eu-west-1
              engine: postgres
              engineVersion: "17"
              instanceClass: db.t4g.micro
              allocatedStorageGb: 20
              dbSubnetGroupName: private
              password: {fromEnv: PASSWORD}
              storageEncrypted: false

    - id: queues
      resources: ["aws:sqs/queue:Queue"]
      # AWS encrypts a queue unless it is told not to.
      expression: has(inputs.kmsMasterKeyId) || !has(inputs.sqsManagedSseEnabled) || inputs.sqsManagedSseEnabled
      field: spec.sqsManagedSseEnabled
      message: a queue's messages are encrypted
      tests:
        - {expect: pass, manifest: {kind: AwsSqsQueue, spec: {region: eu-west-1}}}
        - {expect: fail, manifest: {kind: AwsSqsQueue, spec: {region: eu-west-1, sqsManagedSseEnabled: false}}}
        - name: a key that does not exist yet
          expect: pass
          resource: {type: "aws:sqs/queue:Queue", inputs: {kmsMasterKeyId: "[unknown]"}}
