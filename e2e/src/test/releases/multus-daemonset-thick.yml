# Stands in for a release of Multus, which names one image at every tag.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: network-attachment-definitions.k8s.cni.cncf.io}
spec:
  group: k8s.cni.cncf.io
  scope: Namespaced
  names: {kind: NetworkAttachmentDefinition, plural: network-attachment-definitions}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Of TAG.
          properties:
            spec:
              type: object
              properties:
                config: {type: string}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-multus-ds, namespace: kube-system}
spec:
  selector: {matchLabels: {app: kube-multus-ds}}
  template:
    metadata: {labels: {app: kube-multus-ds}}
    spec:
      initContainers: [{name: copy, image: "example.invalid/multus-cni:snapshot-thick"}]
      containers:
        - {name: daemon, image: "example.invalid/multus-cni:snapshot-thick", resources: {limits: {cpu: 100m, memory: 50Mi}}}
      volumes: [{name: netns, hostPath: {path: /run/netns/}}]
