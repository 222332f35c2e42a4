name: aws-eks-node-group
description: Deploys the AwsEksNodeGroup in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
