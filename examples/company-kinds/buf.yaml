version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD]
      except: [ENUM_VALUE_PREFIX, ENUM_VALUE_UPPER_SNAKE_CASE]
  # Plinth's protos and buf/validate/validate.proto, which `make` unpacks from their jars.
  - path: .tools/proto
    lint:
      ignore: [.tools/proto]
