apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  licence: &LEAK
