apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: orders
spec:
  engine: postgres
  version: 17
