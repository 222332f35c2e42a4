apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: availability}
spec:
  description: Production outlives the loss of one machine.
  environments: [prod]
  rules:
    - id: control-plane
      kinds: [DigitalOceanKubernetesCluster]
      expression: spec.highlyAvailable
      field: spec.highlyAvailable
      message: a production cluster has a highly available control plane
      hint: "Set highlyAvailable: true."
      tests:
        - {expect: pass, manifest: {spec: {highlyAvailable: true}}}
        - {name: the default, expect: fail, manifest: {spec: {}}}
        - {name: dev may be cheap, expect: skip, env: dev, manifest: {spec: {}}}

    - id: nodes
      kinds: [AwsEksNodeGroup]
      expression: spec.scaling.minSize >= 2
      field: spec.scaling.minSize
      message: a production node group keeps at least two nodes
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {scaling: {minSize: 2, maxSize: 4}}}}
        - {expect: fail, manifest: {spec: {scaling: {minSize: 1, maxSize: 4}}}}

    - id: rds
      kinds: [AwsRdsInstance]
      expression: spec.multiAz
      field: spec.multiAz
      message: a production database has a standby
      hint: "Set multiAz: true."
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {multiAz: true}}}
        - {expect: fail, manifest: {spec: {engine: postgres}}}

    - id: database-cluster
      kinds: [DigitalOceanDatabaseCluster]
      expression: spec.nodeCount >= 2
      field: spec.nodeCount
      message: a production database has a standby
      hint: "Set nodeCount: 2."
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {nodeCount: 2}}}
        - {name: the default is one node, expect: fail, manifest: {spec: {engine: pg}}}

    - id: database
      kinds: [Database]
      expression: spec.highlyAvailable
      field: spec.highlyAvailable
      message: a production database has a standby
      hint: "Set highlyAvailable: true."
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {highlyAvailable: true}}}
        - {expect: fail, manifest: {spec: {engine: postgres}}}

    - id: replicas
      kinds: [KubernetesDeployment]
      expression: spec.availability.minReplicas >= 2
      field: spec.availability.minReplicas
      message: a production service runs at least two pods
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {availability: {minReplicas: 2}}}}
        - {name: the default is one pod, expect: fail, manifest: {spec: {}}}
        - name: a WebService is told at its input
          expect: fail
          at: spec.replicas
          manifest:
            kind: WebService
            spec: {namespace: shop, image: shop, release: 1.4.2, replicas: 1}
        - expect: exempt
          manifest:
            metadata: {exemptions: {availability.replicas: two would send each mail twice}}
