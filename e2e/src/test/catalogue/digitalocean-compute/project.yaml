# A shop on a droplet, behind a load balancer and a firewall.
apiVersion: plinth.dev/v1
kind: DigitalOceanVpc
metadata: {name: compute-net}
spec: {region: fra1, ipRangeCidr: 10.173.0.0/20}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanVolume
metadata: {name: compute-data}
spec: {volumeName: compute-data, region: fra1, sizeGib: 50, filesystemType: ext4}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDroplet
metadata: {name: compute-web}
spec:
  dropletName: compute-web
  region: fra1
  size: s-1vcpu-2gb
  image: ubuntu-24-04-x64
  vpc: {valueFrom: {name: compute-net}}
  sshKeys: [40719256]
  volumeIds: [{valueFrom: {name: compute-data}}]
  userData: "#cloud-config\npackages: [nginx]\n"
---
apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata: {name: compute-tls}
spec:
  certificateName: compute-tls
  type: lets_encrypt
  letsEncrypt: {domains: [compute.example.org]}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanDnsZone
metadata: {name: compute-zone}
spec: {domainName: compute.example.org}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanLoadBalancer
metadata: {name: compute-front}
spec:
  loadBalancerName: compute-front
  region: fra1
  vpc: {valueFrom: {name: compute-net}}
  dropletIds: [{valueFrom: {name: compute-web}}]
  forwardingRules:
    - {entryPort: 443, entryProtocol: https, targetPort: 80, targetProtocol: http, certificateName: {valueFrom: {name: compute-tls}}}
---
apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata: {name: compute-wall}
spec:
  name: compute-wall
  dropletIds: [{valueFrom: {name: compute-web}}]
  inboundRules:
    - {protocol: tcp, portRange: 22, sourceTags: ["compute:admin"]}
    - {protocol: tcp, portRange: 80, sourceLoadBalancerUids: [{valueFrom: {name: compute-front}}]}
    - {protocol: icmp, sourceAddresses: [{valueFrom: {name: compute-net}}]}
  outboundRules:
    - {protocol: tcp, portRange: all, destinationAddresses: [0.0.0.0/0]}
