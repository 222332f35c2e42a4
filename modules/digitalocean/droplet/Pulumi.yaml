name: digital-ocean-droplet
description: Deploys the DigitalOceanDroplet in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
