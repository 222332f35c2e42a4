name: aws-kms-key
description: Deploys the AwsKmsKey in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
