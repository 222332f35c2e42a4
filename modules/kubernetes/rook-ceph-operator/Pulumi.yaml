name: kubernetes-rook-ceph-operator
description: Deploys the KubernetesRookCephOperator in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
