name: digital-ocean-certificate
description: Deploys the DigitalOceanCertificate in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
