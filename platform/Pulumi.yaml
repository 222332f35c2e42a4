name: platform
description: Deploys the modules that the stack's config enables.
runtime:
  name: java
  options:
    binary: target/module.jar
