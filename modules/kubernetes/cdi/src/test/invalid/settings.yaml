apiVersion: plinth.dev/v1
kind: KubernetesCdi
metadata:
  name: cdi
spec:
  version: main
  featureGates: [DataVolumeClaimAdoption, DataVolumeClaimAdoption]
  scratchSpaceStorageClass: Fast Disks
  timeoutSeconds: 0
