name: kubernetes-manifest
description: Deploys the KubernetesManifest in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
