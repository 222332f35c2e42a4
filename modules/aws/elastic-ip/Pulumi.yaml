name: aws-elastic-ip
description: Deploys the AwsElasticIp in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
