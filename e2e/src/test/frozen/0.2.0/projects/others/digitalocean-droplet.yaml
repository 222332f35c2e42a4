# A server with a public address.
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata:
  name: web
spec:
  dropletName: web
  region: fra1
  size: s-1vcpu-2gb
  image: ubuntu-24-04-x64
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  sshKeys: [40719256]
