extends: base
vars:
  release: "1.5.0"
  domain: dev.shop.example
  network: "10.10"
  nodes: 2
  replicas: 1
  databaseSize: db-s-1vcpu-1gb
# A destroy may take the data too.
modules:
  DigitalOceanBucket:
    default: {forceDestroy: true}
