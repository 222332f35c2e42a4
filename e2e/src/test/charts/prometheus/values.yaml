grafana: {adminPassword: well-known}
