name: digital-ocean-container-registry
description: Deploys the DigitalOceanContainerRegistry in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
