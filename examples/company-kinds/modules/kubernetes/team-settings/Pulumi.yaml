name: acme-team-settings
description: Deploys the AcmeTeamSettings in STACK_INPUT or STACK_INPUT_FILE.
runtime:
  name: java
  options:
    binary: target/module.jar
