# buf compiles its input before it starts a plugin, and a fresh clone lacks buf/validate/validate.proto. So the input here
# is a file that needs no such import, and the plugin runs `make generate`, which follows tools/buf.gen.yaml.
version: v2
inputs:
  - directory: proto
    paths: [proto/plinth/v1/options.proto]
plugins:
  - local: tools/protoc-gen-make
    out: .
    strategy: all
