name: aws-iam-oidc-provider
description: Deploys the AwsIamOidcProvider in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
