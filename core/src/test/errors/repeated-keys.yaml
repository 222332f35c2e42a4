apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  version: w
  maxSize: 1
  max_size: 2
  labels: {a: b, a: c}
  values: {a: 1, a: 2}
metadata: {}
