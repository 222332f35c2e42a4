# The ConfigMap in which a team's tools find out who owns a namespace.
apiVersion: plinth.dev/v1
kind: AcmeTeamSettings
metadata:
  name: example
spec:
  # The cluster to deploy to. If it is neither deployed nor in the kubeconfig, the run fails.
  # targetCluster:
  #   clusterName: main
  # The namespace to deploy to.
  namespace: my-namespace
  # Creates the namespace, which must not exist yet. A destroy then deletes it with all that is in it.
  # createNamespace: true
  # Whom to write to.
  contact: team@example.org
  # Whether someone answers at night.
  # onCall: true
