apiVersion: plinth.dev/v1
kind: DigitalOceanVolume
metadata:
  name: mistakes
spec:
  volumeName: 1st-disk
  region: fra1
  sizeGib: 20000
  filesystemType: xfs
  snapshotId: 6f2c9d14-7a35-4b80-9e61-c4d8a0b3f527
