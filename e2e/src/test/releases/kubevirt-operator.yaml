# Stands in for a release of KubeVirt. A test replaces TAG.
apiVersion: v1
kind: Namespace
metadata: {name: kubevirt, labels: {example.com/from: release}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kubevirts.kubevirt.io}
spec:
  group: kubevirt.io
  scope: Namespaced
  names: {kind: KubeVirt, plural: kubevirts}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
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
                infra: &component {type: object, properties: {nodePlacement: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
                workloads: *component
                configuration:
                  type: object
                  properties:
                    developerConfiguration:
                      type: object
                      properties:
                        useEmulation: {type: boolean}
                        featureGates: {type: array, items: {type: string}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: virt-operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: virt-operator, namespace: kubevirt}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: virt-operator, namespace: kubevirt}
spec:
  selector: {matchLabels: {app: virt-operator}}
  template:
    metadata: {labels: {app: virt-operator}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]}]
      containers: [{name: operator, image: "example.invalid/virt-operator:TAG"}]
