apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: scratch
spec:
  engine: postgres
  version: "16"
  provider: kubernetes
  size: 1
