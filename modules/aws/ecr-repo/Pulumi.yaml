name: aws-ecr-repo
description: Deploys the AwsEcrRepo in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
