name: kubernetes-kube-virt
description: Deploys the KubernetesKubeVirt in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
