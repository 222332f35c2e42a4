apiVersion: plinth.dev/v1
kind: Blueprint
metadata: {name: web-service}

# What all the workloads of one service share.
x-cluster: &cluster {$when: has(inputs.cluster), clusterName: {$expr: "${inputs.cluster}"}}
x-namespace: &namespace {$expr: "${inputs.namespace}"}
x-image: &image
  repo: {$expr: "${inputs.image}"}
  tag: {$expr: "${inputs.release}"}
x-secret: &secret {$when: has(inputs.variablesFrom), valueFrom: {name: {$expr: "${inputs.variablesFrom}"}}}
x-variables: &variables [{$when: has(inputs.variablesFrom), secretRef: {name: *secret}}]

spec:
  kind: WebService
  description: An HTTP service with its migration and its scheduled jobs, all from one image.

  inputs:
    cluster:
      type: string
      description: The name of the cluster's manifest. By default, the environment's cluster.
      example: main
    namespace:
      type: reference
      refersTo: {kind: KubernetesNamespace, output: namespace}
      required: true
      description: Where it runs.
      example: shop
    image:
      type: reference
      description: The image's repository. Leave it out where the environment gives it.
      example: images.example/shop
    release:
      type: string
      required: true
      description: The image's tag. A new one runs the migration, and then rolls the service.
      example: 1.4.2
    port:
      type: int
      default: 8080
      description: Where the container serves HTTP, with /ready and /alive.
      rules:
        - id: port
          expression: this >= 1024 && this <= 65535
          message: "must be from 1024 to 65535\nThe container does not run as root."
    replicas:
      type: int
      default: 2
      description: The fewest pods. Under load there are up to three times as many.
      rules:
        - {id: replicas, expression: this >= 1 && this <= 20, message: must be from 1 to 20}
    size:
      type: choice
      choices: [small, large]
      default: small
      description: A small pod has a quarter of a core and up to 512Mi, and a large one a core and up to 2Gi.
    metrics:
      type: bool
      default: true
      description: Whether the cluster's Prometheus reads /metrics.
    hostname:
      type: string
      description: Publishes it over HTTPS under this name, which it reads in PUBLIC_URL. Without one, only the cluster reaches it.
      example: www.shop.example
    gateway:
      type: string
      default: public
      description: The Gateway in its namespace that publishes it, with the listeners `https` and `http`.
    variablesFrom:
      type: string
      description: The name of a KubernetesSecret manifest, whose keys become variables. The pods restart when it changes.
      example: services
    migration:
      type: list
      items: string
      description: The arguments that migrate the database. The service takes a release only when they have succeeded.
      example: [migrate]
    jobs:
      type: map
      description: What runs on a schedule, by name, with the service's account.
      items:
        type: object
        fields:
          schedule: {type: string, required: true, description: "When it runs, as cron writes it.", example: 30 2 * * *}
          timeZone: {type: string, description: The schedule's time zone. By default the cluster's., example: Europe/Berlin}
          args: {type: list, items: string, required: true, description: The image's arguments., example: [report]}

  rules:
    - id: gateway
      expression: has(this.hostname) || this.gateway == 'public'
      field: gateway
      message: "a gateway has nothing to publish without a hostname\nAdd hostname, or remove gateway."

  manifests:
    migrate:
      kind: KubernetesJob
      when: size(inputs.migration) > 0
      spec:
        targetCluster: *cluster
        namespace: *namespace
        image: *image
        args: {$expr: "${inputs.migration}"}
        env: {envFrom: *variables}
        resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 256Mi}}
        backoffLimit: 1
        pod: {restricted: true}

    web:
      kind: KubernetesDeployment
      metadata: {dependsOn: [migrate]}
      spec:
        targetCluster: *cluster
        namespace: *namespace
        container:
          app:
            image: *image
            env:
              values:
                PUBLIC_URL: {$when: has(inputs.hostname), $expr: "https://${inputs.hostname}"}
              envFrom: *variables
            ports: [{name: http, containerPort: {$expr: "${inputs.port}"}, servicePort: 80}]
            resources:
              requests:
                cpu: {$expr: "${inputs.size == 'large' ? '1' : '250m'}"}
                memory: {$expr: "${inputs.size == 'large' ? '1Gi' : '256Mi'}"}
              limits:
                memory: {$expr: "${inputs.size == 'large' ? '2Gi' : '512Mi'}"}
            readinessProbe: {httpGet: {path: /ready, portName: http}}
            livenessProbe: {httpGet: {path: /alive, portName: http}}
            shutdownDelaySeconds: 5
        pod:
          restricted: true
          restartOn: [*secret]
          spreadAcross: [kubernetes.io/hostname]
        availability:
          minReplicas: {$expr: "${inputs.replicas}"}
          horizontalPodAutoscaling: {isEnabled: true, maxReplicas: {$expr: "${inputs.replicas * 3}"}}
          podDisruptionBudget: {enabled: true}
        ingress:
          $when: has(inputs.hostname)
          enabled: true
          hostname: {$expr: "${inputs.hostname}"}
          gateway: {name: {$expr: "${inputs.gateway}"}, listener: https, redirectFrom: http}
        metrics: {$when: inputs.metrics, port: http}

    job:
      kind: KubernetesCronJob
      forEach: inputs.jobs
      key: item.key
      spec:
        targetCluster: *cluster
        namespace: *namespace
        schedule: {$expr: "${item.value.schedule}"}
        timeZone: {$expr: "${item.value.timeZone}"}
        image: *image
        args: {$expr: "${item.value.args}"}
        env: {envFrom: *variables}
        resources: {requests: {cpu: 100m, memory: 256Mi}, limits: {memory: 512Mi}}
        serviceAccount: {name: {valueFrom: {name: {$expr: "${names.web}"}}}}
        pod: {restricted: true}

  outputs:
    url:
      description: Where it answers, which without a hostname is inside the cluster.
      value: {$expr: "${has(inputs.hostname) ? 'https://' + inputs.hostname : 'http://' + web.kube_endpoint}"}
    service:
      description: The name of its Service.
      value: {$expr: "${web.service}"}
    serviceAccount:
      description: The account of its pods and its scheduled jobs.
      value: {$expr: "${web.service_account}"}
