apiVersion: plinth.dev/v1
kind: Database
metadata: {name: db}
spec:
  engine: postgres
  version: "16"
