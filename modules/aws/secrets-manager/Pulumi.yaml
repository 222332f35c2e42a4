name: aws-secrets-manager
description: Deploys the AwsSecretsManager in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
