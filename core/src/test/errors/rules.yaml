apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: Not_A_Label
spec:
  tags: [ok, 'é 😀', Bad]
  labels: {'no spaces': x}
  min_size: 2000
  max_size: 1000
  network: {}
  parts:
    - name: a
      tuning: {threads: 65}
    - name: a
    - tuning: {}
  url: u
  file: f
