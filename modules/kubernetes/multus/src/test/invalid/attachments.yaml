apiVersion: plinth.dev/v1
kind: KubernetesMultus
metadata:
  name: multus
spec:
  bridgeName: br0
  attachments:
    - {name: br0, bridge: {name: a-bridge-of-a-long-name, vlan: 4095}}
    - {name: lab, config: {master: eth1}}
    - {name: empty}
