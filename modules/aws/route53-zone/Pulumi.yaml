name: aws-route53-zone
description: Deploys the AwsRoute53Zone in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
