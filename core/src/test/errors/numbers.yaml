apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  count: 2147483648
  bigNumber: -1
  ratio: 0.12345678901234567890123
  minSize: 010
  maxSize: 1,000
  values: {id: 9007199254740993, tag: 1.30, mode: 0644}
