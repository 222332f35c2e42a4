# A month of metrics on a volume.
apiVersion: plinth.dev/v1
kind: KubernetesPrometheus
metadata:
  name: prometheus
spec:
  namespace: observability
  createNamespace: true
  retentionDays: 30
  storage: {size: 50Gi, storageClassName: ceph-block}
  grafanaAdminPassword: {fromEnv: GRAFANA_ADMIN_PASSWORD}
  values:
    # A managed cluster does not show these to its tenants.
    kubeEtcd.enabled: false
    kubeScheduler.enabled: false
    kubeControllerManager.enabled: false
