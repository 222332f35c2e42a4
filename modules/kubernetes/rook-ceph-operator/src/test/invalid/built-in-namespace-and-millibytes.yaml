apiVersion: plinth.dev/v1
kind: KubernetesRookCephOperator
metadata:
  name: rook
spec:
  namespace: kube-system
  createNamespace: true
  container:
    resources:
      limits: {memory: 512m}
