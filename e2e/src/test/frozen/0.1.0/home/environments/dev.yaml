# Development: every project's database is a pod on the shared cluster.
modules:
  database:
    default:
      provider: kubernetes
      size: 1
kubernetes:
  context: dev
