apiVersion: plinth.dev/v1
kind: Database
metadata:
  name: posts
spec:
  engine: mysql
  version: 8.4
