apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: [1]
  count: 2.5
  enabled: yes
  colour: rde
  tags: web
  labels: [a]
  tuning: fast
  parts: [~, {name: ''}]
  values: 'a: b'
  minSize: 3
  maxSize: many
