grafana: {adminPassword: well-known}
kubeEtcd: {enabled: true}
kubeScheduler: {enabled: true}
kubeControllerManager: {enabled: true}
