# A kind of your own, made of other kinds. Keep it anywhere in the project.
# `plinth explain Blueprint` has every field, and `plinth example TeamSpace` then prints an instance.
apiVersion: plinth.dev/v1
kind: Blueprint
metadata:
  name: team-space
spec:
  kind: TeamSpace
  description: A team's namespace, with a database if it wants one.
  # The fields of an instance's spec.
  inputs:
    team: {type: string, required: true, example: payments, description: The team that owns it.}
    database: {type: bool, default: false, description: Whether it has a PostgreSQL database.}
    size:
      type: int
      default: 5
      description: The database's disk, in GB.
      rules: [{expression: this >= 1 && this <= 100, message: must be from 1 to 100}]
  # The instance `shop` expands to `shop-ns` and `shop-db`.
  manifests:
    ns:
      kind: KubernetesNamespace
      spec:
        name: {$expr: "${inputs.team}-${name}"}
    db:
      kind: Database
      when: inputs.database
      spec:
        provider: kubernetes
        engine: postgres
        version: "16"
        size: {$expr: "${inputs.size}"}
        namespace: {$expr: "${ns.namespace}"}
  # What other manifests may read from an instance.
  outputs:
    namespace: {description: The namespace's name., value: {$expr: "${ns.namespace}"}}
