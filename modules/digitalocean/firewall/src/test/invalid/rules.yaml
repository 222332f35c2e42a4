apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: rules
spec:
  name: web
  dropletIds: [web-1]
  inboundRules:
    - {protocol: tcp, sourceAddresses: [office]}
    - {protocol: tcp, portRange: 9000-8000, sourceDropletIds: [bastion]}
    - {protocol: icmp, portRange: 8}
  outboundRules:
    - {protocol: udp, portRange: "53,123"}
