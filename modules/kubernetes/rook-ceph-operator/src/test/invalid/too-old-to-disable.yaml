apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rook
spec:
  namespace: rook-ceph
  operatorVersion: v1.13.4
  csi: {disableCsiDriver: true}
