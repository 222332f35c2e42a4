# A formatted volume. A droplet attaches it with volumeIds.
apiVersion: plinth.dev/v1
kind: DigitalOceanVolume
metadata:
  name: shop-data
spec:
  volumeName: shop-data
  region: fra1
  sizeGib: 50
  filesystemType: ext4
