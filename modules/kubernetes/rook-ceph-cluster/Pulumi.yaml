name: kubernetes-rook-ceph-cluster
description: Deploys the KubernetesRookCephCluster in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
