# A server from a snapshot, which only its VPC reaches. Its disk grows with its size.
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata:
  name: worker
spec:
  dropletName: worker
  region: fra1
  size: c-4
  image: "187204331"
  vpc: {valueFrom: {name: main}}
  sshKeys: [40719256]
  disablePublicNetworking: true
  disableMonitoring: true
  resizeDisk: true
