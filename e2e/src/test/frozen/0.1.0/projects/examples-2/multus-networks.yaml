# Three networks on Talos nodes.
apiVersion: plinth.dev/v1
kind: KubernetesMultus
metadata:
  name: multus
spec:
  namespace: networks
  createNamespace: true
  bridgeName: br0
  attachments:
    - name: storage
      bridge:
        name: br1
        vlan: 20
        ipam: {type: dhcp}
    - name: lab
      namespace: default
      config: {type: macvlan, master: eth1, mtu: 9000}
  netnsPath: /var/run/netns
  resources:
    requests: {cpu: 50m, memory: 100Mi}
    limits: {memory: 1Gi}
