# A stand-in for Rook's cluster chart.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  name: {{ .Values.clusterName }}
spec: {{ toJson .Values.cephClusterSpec }}
{{- range $kind, $items := dict "CephBlockPool" .Values.cephBlockPools "CephFilesystem" .Values.cephFileSystems "CephObjectStore" .Values.cephObjectStores }}
{{- range $items }}
---
apiVersion: ceph.rook.io/v1
kind: {{ $kind }}
metadata:
  name: {{ .name }}
spec: {{ toJson .spec }}
{{- if .storageClass.enabled }}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: {{ .storageClass.name }}
provisioner: {{ $.Values.operatorNamespace }}.example.invalid
parameters: {{ toJson .storageClass.parameters }}
reclaimPolicy: {{ .storageClass.reclaimPolicy }}
# As in the real chart, the boolean false counts as not set.
allowVolumeExpansion: {{ or .storageClass.allowVolumeExpansion true }}
{{- end }}
{{- end }}
{{- end }}
