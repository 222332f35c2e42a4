name: kubernetes-helm-release
description: Deploys the KubernetesHelmRelease in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
