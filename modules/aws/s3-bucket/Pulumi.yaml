name: aws-s3-bucket
description: Deploys the AwsS3Bucket in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
