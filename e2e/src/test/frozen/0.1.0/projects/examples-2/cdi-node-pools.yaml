# Imports may run on the tainted pool of the machines, and convert images on its local disks.
apiVersion: plinth.dev/v1
kind: KubernetesCdi
metadata:
  name: cdi
spec:
  namespace: images
  version: 1.65.0
  scratchSpaceStorageClass: hostpath
  infra:
    nodeSelector: {pool: system}
  workloads:
    tolerations:
      - {key: dedicated, value: machines, effect: NoSchedule}
