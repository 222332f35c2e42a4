apiVersion: plinth.dev/v1
kind: AwsLandingZone
metadata: {name: main}
spec:
  region: eu-west-1
  accountId: 12345678901
  landingzones:
    - name: payments
      email: payments
      features: [bucket, unspecified]
    - name: payments
      email: an-address-that-is-longer-than-the-sixty-four-characters-allowed@example.org
      features: [vpc]
      vpc: {cidr: 127.0.0.0/16}
    - name: shop/eu
      email: a@b.c
      features: [vpc, vpc]
      vpc: {cidr: 10.0.0.0/8}
