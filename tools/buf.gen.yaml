# The generation itself. Its paths start at the top of the checkout.
version: v2
inputs:
  - directory: proto
plugins:
  # It writes into each module's folder, Protobuf classes included. Never set `clean`: `out` is the whole checkout.
  - local: tools/protoc-gen-plinth
    out: .
    strategy: all
