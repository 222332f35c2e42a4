# Runs once for each release. The environment gives the image's repository.
apiVersion: plinth.dev/v1
kind: KubernetesJob
metadata: {name: migrate}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  image: {tag: {$expr: "${vars.release}"}}
  args: [migrate]
  env:
    envFrom: [{secretRef: {name: {valueFrom: {name: services}}}}]
  resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 256Mi}}
  backoffLimit: 1
  pod: {restricted: true}
---
# Takes a release only when its migration has succeeded.
apiVersion: plinth.dev/v1
kind: KubernetesDeployment
metadata: {name: web, dependsOn: [KubernetesJob/migrate]}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  container:
    app:
      image: {tag: {$expr: "${vars.release}"}}
      env:
        values:
          PUBLIC_URL: {$expr: "https://www.${vars.domain}"}
        envFrom: [{secretRef: {name: {valueFrom: {name: services}}}}]
      ports: [{name: http, containerPort: 8080, servicePort: 80}]
      resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 512Mi}}
      readinessProbe: {httpGet: {path: /ready, portName: http}}
      livenessProbe: {httpGet: {path: /alive, portName: http}}
      shutdownDelaySeconds: 5
  pod:
    restricted: true
    restartOn: [{valueFrom: {name: services}}]
    spreadAcross: [kubernetes.io/hostname]
  availability:
    minReplicas: {$expr: "${vars.replicas}"}
    horizontalPodAutoscaling: {isEnabled: true, maxReplicas: {$expr: "${vars.replicas * 3}"}}
    podDisruptionBudget: {enabled: true}
  ingress:
    enabled: true
    hostname: {$expr: "www.${vars.domain}"}
    gateway: {name: public, listener: https, redirectFrom: http}
  metrics: {port: http}
---
apiVersion: plinth.dev/v1
kind: KubernetesCronJob
metadata: {name: nightly}
spec:
  targetCluster: {clusterName: main}
  namespace: {valueFrom: {name: shop}}
  schedule: "30 2 * * *"
  timeZone: Europe/Berlin
  image: {tag: {$expr: "${vars.release}"}}
  args: [export-orders]
  env:
    envFrom: [{secretRef: {name: {valueFrom: {name: services}}}}]
  resources: {requests: {cpu: 100m, memory: 256Mi}, limits: {memory: 512Mi}}
  serviceAccount: {name: {valueFrom: {name: web}}}
  pod: {restricted: true}
