version: v2
plugins:
  - local: [java, -cp, ".tools/generator/*", dev.plinth.generator.Plugin]
    out: .
    strategy: all
    # Modules are written for this package only; Plinth's kinds are just known.
    opt: package=acme
