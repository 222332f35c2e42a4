name: kubernetes-namespace
description: Deploys the KubernetesNamespace in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
