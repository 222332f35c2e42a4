# What the application's manifests need to know about AWS.
abstract: true
aws: {region: eu-west-1}
vars: {region: eu-west-1}
modules:
  job:
    default:
      image: &image
        repo: {$expr: "${AwsEcrRepo.images.repository_url}"}
  cron_job:
    default: {image: *image}
  deployment:
    default:
      container: {app: {image: *image}}
    web:
      nameSelector: [web]
      serviceAccount:
        annotations:
          eks.amazonaws.com/role-arn: {$expr: "${AwsIamRole.web.role_arn}"}
  envoy_gateway:
    default:
      proxy:
        service:
          annotations: {service.beta.kubernetes.io/aws-load-balancer-type: nlb}
