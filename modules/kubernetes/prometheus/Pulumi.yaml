name: kubernetes-prometheus
description: Deploys the KubernetesPrometheus in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
