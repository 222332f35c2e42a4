name: digital-ocean-load-balancer
description: Deploys the DigitalOceanLoadBalancer in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
