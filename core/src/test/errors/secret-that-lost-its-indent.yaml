apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  licence: |
    LEAK
LEAK LEAK
  count: 1
