name: digital-ocean-firewall
description: Deploys the DigitalOceanFirewall in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
