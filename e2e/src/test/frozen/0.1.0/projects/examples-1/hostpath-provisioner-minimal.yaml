apiVersion: plinth.dev/v1
kind: KubernetesHostpathProvisioner
metadata:
  name: hostpath-provisioner
spec: {}
