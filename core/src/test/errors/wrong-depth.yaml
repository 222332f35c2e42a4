apiVersion: plinth.dev/v1
kind: Widget
name: one
spec:
  version: v
  threads: 2
  tuning:
    colour: red
  kind: Widget
