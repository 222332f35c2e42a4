apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  verison: v
  Count: 1
  flavour: mint
  tuning: {thread: 2}
