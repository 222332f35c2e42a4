# A server with backups and a volume. Its first-boot script holds secrets, so it comes from a variable.
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata:
  name: shop
spec:
  dropletName: shop.example.org
  region: fra1
  size: s-2vcpu-4gb
  image: debian-13-x64
  vpc: {valueFrom: {name: main}}
  sshKeys:
    - 40719256
    - "5c:0e:91:7a:d4:22:b8:6f:13:ae:47:c9:80:3d:f5:61"
  enableIpv6: true
  enableBackups: true
  volumeIds:
    - valueFrom: {name: shop-data}
  tags: [web, "env:prod"]
  userData: {fromEnv: SHOP_CLOUD_INIT}
