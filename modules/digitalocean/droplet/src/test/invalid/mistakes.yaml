apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata:
  name: mistakes
spec:
  dropletName: web_1
  region: fra1
  size: large
  image: Ubuntu 24.04
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  sshKeys: [ssh-ed25519 AAAAC3Nza]
  enableIpv6: true
  disablePublicNetworking: true
  tags: [web, Web, env=prod]
