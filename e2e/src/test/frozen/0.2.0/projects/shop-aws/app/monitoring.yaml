apiVersion: plinth.dev/v1
kind: KubernetesPrometheus
metadata: {name: monitoring}
spec:
  targetCluster: {clusterName: main}
  storage: {size: 20Gi}
  values:
    # A managed cluster does not show these to its tenants.
    kubeEtcd.enabled: false
    kubeScheduler.enabled: false
    kubeControllerManager.enabled: false
