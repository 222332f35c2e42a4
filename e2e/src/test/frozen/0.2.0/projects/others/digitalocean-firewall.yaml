# Lets only the office log in to the droplets with the tag web.
apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: web
spec:
  name: web
  tags: [web]
  inboundRules:
    - {protocol: tcp, portRange: 22, sourceAddresses: [203.0.113.0/24]}
  outboundRules:
    - {protocol: tcp, portRange: all, destinationAddresses: [0.0.0.0/0, "::/0"]}
    - {protocol: udp, portRange: all, destinationAddresses: [0.0.0.0/0, "::/0"]}
