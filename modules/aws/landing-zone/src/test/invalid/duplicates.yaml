apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata: {name: main}
spec:
  region: eu-west-1
  organizationalUnits: [Security]
  landingzones:
    - name: payments
      email: payments@example.org
      unit: security
    - name: Payments
      email: shop@example.org
      unit: Securty
    - name: shop
      email: Shop@Example.org
