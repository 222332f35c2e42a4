name: aws-iam-role
description: Deploys the AwsIamRole in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
