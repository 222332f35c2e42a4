name: database
description: Deploys the Database in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
