apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  tuning:
      threads: 1
    count: 1
