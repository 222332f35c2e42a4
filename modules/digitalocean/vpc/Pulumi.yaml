name: digital-ocean-vpc
description: Deploys the DigitalOceanVpc in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
