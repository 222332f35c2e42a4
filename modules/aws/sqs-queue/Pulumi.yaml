name: aws-sqs-queue
description: Deploys the AwsSqsQueue in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
