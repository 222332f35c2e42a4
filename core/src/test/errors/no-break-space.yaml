kind: Widget
metadata:
  name: one
spec:
  version: v
  count: 1
