name: aws-cert-manager-cert
description: Deploys the AwsCertManagerCert in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
