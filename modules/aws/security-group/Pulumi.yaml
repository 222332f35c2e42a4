name: aws-security-group
description: Deploys the AwsSecurityGroup in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
