name: digital-ocean-kubernetes-node-pool
description: Deploys the DigitalOceanKubernetesNodePool in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
