# Stand-ins for the CRDs of Rook's operator chart.
{{- range $kind, $field := dict "CephCluster" "storage" "CephBlockPool" "replicated" "CephFilesystem" "metadataServer" "CephObjectStore" "gateway" }}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: {{ lower $kind }}s.ceph.rook.io
spec:
  group: ceph.rook.io
  scope: Namespaced
  names: {kind: {{ $kind }}, plural: {{ lower $kind }}s}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [{{ $field }}]
              properties:
                {{ $field }}: {type: object, x-kubernetes-preserve-unknown-fields: true}
              x-kubernetes-preserve-unknown-fields: true
{{- end }}
