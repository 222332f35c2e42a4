version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD]
      # Users type enum values as they stand here, such as `nyc3`, and Project Planton's manifests fix their spelling.
      except: [ENUM_VALUE_PREFIX, ENUM_VALUE_UPPER_SNAKE_CASE]
    breaking:
      use: [FILE]
  # buf/validate/validate.proto, which the first build unpacks from the protovalidate jar.
  - path: .tools/proto
    lint:
      ignore: [.tools/proto]
    breaking:
      ignore: [.tools/proto]
