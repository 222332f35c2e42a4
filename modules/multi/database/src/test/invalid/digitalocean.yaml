apiVersion: plinth.dev/v1
kind: Database
metadata: {name: no-firewall}
spec:
  engine: postgres
  version: "16.4"
  provider: digitalocean
  size: 20
  instanceClass: db.t3.micro
  subnets: [subnet-0a, subnet-0b]
