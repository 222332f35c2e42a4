name: digital-ocean-kubernetes-cluster
description: Deploys the DigitalOceanKubernetesCluster in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
