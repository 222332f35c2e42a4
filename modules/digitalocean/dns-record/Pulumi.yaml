name: digital-ocean-dns-record
description: Deploys the DigitalOceanDnsRecord in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
