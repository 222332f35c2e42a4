name: aws-subnet
description: Deploys the AwsSubnet in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
