name: kubernetes-hostpath-provisioner
description: Deploys the KubernetesHostpathProvisioner in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
