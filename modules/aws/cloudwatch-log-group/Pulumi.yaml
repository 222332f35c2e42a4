name: aws-cloudwatch-log-group
description: Deploys the AwsCloudwatchLogGroup in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
