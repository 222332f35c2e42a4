# Production: RDS, reachable only from our own network.
modules:
  database:
    default:
      provider: aws
      size: 20
      instanceClass: db.t4g.small
      securityIPs: [10.0.0.0/16]
      locked: [provider, securityIPs]
    busy:
      size: 200
      instanceClass: db.m7g.large
      projectSelector: [shop]
aws:
  profile: prod
  region: eu-west-1
