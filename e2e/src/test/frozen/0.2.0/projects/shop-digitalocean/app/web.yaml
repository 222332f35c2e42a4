# Can take the place of app/web.yaml. With movedFrom, its children keep the names and stacks that they have there.
apiVersion: plinth.dev/v1
kind: WebService
metadata: {name: storefront, movedFrom: {migrate: migrate, web: web, job-nightly: nightly}}
spec:
  cluster: main
  namespace: {valueFrom: {name: shop}}
  release: {$expr: "${vars.release}"}
  replicas: {$expr: "${vars.replicas}"}
  hostname: {$expr: "www.${vars.domain}"}
  variablesFrom: services
  migration: [migrate]
  jobs:
    nightly: {schedule: "30 2 * * *", timeZone: Europe/Berlin, args: [export-orders]}
