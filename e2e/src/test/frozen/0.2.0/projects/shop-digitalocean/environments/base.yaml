# What the application's manifests need to know about DigitalOcean.
abstract: true
vars: {region: fra1}
modules:
  job:
    default:
      image: &image
        repo: {$expr: "${DigitalOceanContainerRegistry.images.server_url}/shop"}
        pullSecretName: {valueFrom: {name: registry}}
  cron_job:
    default: {image: *image}
  deployment:
    default:
      container: {app: {image: *image}}
