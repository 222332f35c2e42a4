apiVersion: plinth.dev/v1
kind: DigitalOceanKubernetesCluster
metadata: {name: main}
spec:
  clusterName: main
  region: nyc3
  kubernetesVersion: 1.33.1-do.0
  vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
  tags: [k8s:mine, env=prod]
  defaultNodePool: {size: s-2vcpu-4gb, autoScale: true, maxNodes: 3}
  additionalNodePools:
    - {name: default, size: c-4, nodeCount: 1}
    - {name: web, size: c-4, autoScale: true, minNodes: 5, maxNodes: 2}
    - name: web
      size: c-4
      nodeCount: 1
      taints:
        - {key: gpu, value: small, effect: NoSchedule}
        - {key: gpu, value: large, effect: NoSchedule}
