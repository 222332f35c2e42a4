name: digital-ocean-bucket
description: Deploys the DigitalOceanBucket in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
