name: aws-route53-dns-record
description: Deploys the AwsRoute53DnsRecord in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
