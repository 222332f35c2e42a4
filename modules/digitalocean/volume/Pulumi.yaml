name: digital-ocean-volume
description: Deploys the DigitalOceanVolume in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
