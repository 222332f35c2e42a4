name: aws-eks-cluster
description: Deploys the AwsEksCluster in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
