name: locked
default_versions:
  source: https://mirror.invalid/versions.json
