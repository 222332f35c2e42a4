extends: base
vars:
  release: "1.4.2"
  domain: shop.example
  network: "10.20"
  nodes: 3
  replicas: 3
  databaseSize: db.m7g.large
modules:
  rds_instance:
    default:
      multiAz: true
      backupRetentionDays: 30
      deletionProtection: true
      locked: [multiAz, deletionProtection, publiclyAccessible]
  eks_cluster:
    default: {enableControlPlaneLogs: true}
