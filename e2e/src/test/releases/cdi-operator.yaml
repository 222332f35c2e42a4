# Stands in for a release of CDI, with slips that must not stop an install. A test replaces TAG.
apiVersion: v1
kind: Namespace
metadata: {name: cdi}
---
# An empty document.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cdis.cdi.kubevirt.io}
spec:
  group: cdi.kubevirt.io
  scope: Cluster
  names: {kind: CDI, plural: cdis}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Of TAG.
          properties:
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            spec:
              type: object
              properties:
                uninstallStrategy: {type: string, enum: [RemoveWorkloads, BlockUninstallIfWorkloadsExist]}
                imagePullPolicy: {type: string}
                infra: {type: object, x-kubernetes-preserve-unknown-fields: true}
                workload: {type: object, x-kubernetes-preserve-unknown-fields: true}
                config:
                  type: object
                  properties:
                    featureGates: {type: array, items: {type: string}}
                    size: {type: integer, maximum: 9223372036854775807}
status: {acceptedNames: {kind: "", plural: ""}, conditions: null}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-operator
  namespace: cdi
  creationTimestamp: null
  labels:
    bare:
    repeated: first
    repeated: last
spec: {stray: field}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cdi-operator, namespace: cdi}
spec:
  selector: {matchLabels: {app: cdi-operator}}
  template:
    metadata: {labels: {app: cdi-operator}}
    spec:
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
      containers: [{name: operator, image: "example.invalid/cdi-operator:TAG"}]
