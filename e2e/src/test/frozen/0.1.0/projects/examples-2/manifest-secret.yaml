apiVersion: plinth.dev/v1
kind: KubernetesManifest
metadata:
  name: nightly-report
spec:
  namespace: reports
  createNamespace: true
  manifestYaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: report
    spec:
      schedule: "0 3 * * *"
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: report
                  image: registry.example.com/report:1.2.0
                  envFrom:
                    - secretRef: {name: database}
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: database
  secretValues:
    database/password: {fromEnv: DB_PASSWORD}
