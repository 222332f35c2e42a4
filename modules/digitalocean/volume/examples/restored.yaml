# A volume from a snapshot.
apiVersion: plinth.dev/v1
kind: DigitalOceanVolume
metadata:
  name: shop-copy
spec:
  volumeName: shop-copy
  description: Last night's uploads
  region: fra1
  sizeGib: 50
  snapshotId: 6f2c9d14-7a35-4b80-9e61-c4d8a0b3f527
  tags: ["env:staging"]
