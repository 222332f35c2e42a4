extends: base
vars:
  release: "1.5.0"
  domain: dev.shop.example
  network: "10.10"
  nodes: 2
  replicas: 1
  databaseSize: db.t4g.micro
# A destroy may take the data too.
modules:
  rds_instance:
    default: {skipFinalSnapshot: true}
  s3_bucket:
    default: {forceDestroy: true}
  ecr_repo:
    default: {forceDelete: true}
  route53_zone:
    default: {forceDestroy: true}
