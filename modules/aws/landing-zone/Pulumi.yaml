name: aws-landing-zone
description: Deploys the AwsLandingZone in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
