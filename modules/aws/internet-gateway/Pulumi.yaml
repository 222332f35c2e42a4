name: aws-internet-gateway
description: Deploys the AwsInternetGateway in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
