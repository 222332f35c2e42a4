name: aws-rds-instance
description: Deploys the AwsRdsInstance in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
