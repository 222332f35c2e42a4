name: aws-nat-gateway
description: Deploys the AwsNatGateway in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
