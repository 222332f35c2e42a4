name: kubernetes-cdi
description: Deploys the KubernetesCdi in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
