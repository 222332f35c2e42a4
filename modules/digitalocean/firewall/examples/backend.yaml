# Droplets behind a load balancer, with their peers named by reference.
apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: shop
spec:
  name: shop
  dropletIds:
    - valueFrom: {name: shop}
    - 412870093
  inboundRules:
    - protocol: tcp
      portRange: 8080
      sourceLoadBalancerUids: [{valueFrom: {name: shop}}]
      sourceKubernetesIds: [{valueFrom: {name: main}}]
    - protocol: tcp
      portRange: 22
      sourceDropletIds: [{valueFrom: {name: bastion}}]
      sourceTags: ["role:admin"]
    - protocol: icmp
      sourceAddresses: [{valueFrom: {name: main}}]
  outboundRules:
    - protocol: tcp
      portRange: 9000-9100
      destinationDropletIds: [{valueFrom: {name: worker}}]
      destinationTags: [cache]
      destinationKubernetesIds: [{valueFrom: {name: main}}]
      destinationLoadBalancerUids: [{valueFrom: {name: search}}]
    - {protocol: udp, portRange: 53, destinationAddresses: [0.0.0.0/0]}
