name: digital-ocean-database-cluster
description: Deploys the DigitalOceanDatabaseCluster in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
