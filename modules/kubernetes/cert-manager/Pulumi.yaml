name: kubernetes-cert-manager
description: Deploys the KubernetesCertManager in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
