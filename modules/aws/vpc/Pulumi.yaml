name: aws-vpc
description: Deploys the AwsVpc in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
