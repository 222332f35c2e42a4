apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rook
spec:
  namespace: rook-ceph
  operatorVersion: v1.18.7
  csi: {enableCsiHostNetwork: false}
