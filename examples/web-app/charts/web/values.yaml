image: ""
host: localhost
replicaCount: 1
runAsNonRoot: false
logLevel: info
uploadsBucket: ""
env: []
database:
  url: ""
apiKey: ""
