name: kubernetes-multus
description: Deploys the KubernetesMultus in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
