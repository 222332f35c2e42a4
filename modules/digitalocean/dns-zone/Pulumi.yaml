name: digital-ocean-dns-zone
description: Deploys the DigitalOceanDnsZone in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
