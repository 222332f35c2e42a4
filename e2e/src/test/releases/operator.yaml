# Stands in for a release of the hostpath provisioner, whose objects name no namespace.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: hostpathprovisioners.hostpathprovisioner.kubevirt.io}
spec:
  group: hostpathprovisioner.kubevirt.io
  scope: Cluster
  names: {kind: HostPathProvisioner, plural: hostpathprovisioners}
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
                imagePullPolicy: {type: string}
                workload: {type: object, x-kubernetes-preserve-unknown-fields: true}
                storagePools:
                  type: array
                  items: {type: object, required: [name, path], properties: {name: {type: string}, path: {type: string}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hostpath-provisioner-operator}
spec:
  selector: {matchLabels: {app: hostpath-provisioner-operator}}
  template:
    metadata: {labels: {app: hostpath-provisioner-operator}}
    spec:
      containers:
        - name: operator
          image: example.invalid/hostpath-provisioner-operator:latest
          env:
            - {name: DRIVER_IMAGE, value: "example.invalid/hostpath-csi-driver:latest"}
            - {name: SIDECAR_IMAGE, value: "example.invalid/sidecar:v2"}
            - {name: NAME, value: hostpath-provisioner}
