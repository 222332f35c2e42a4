apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: “1.30”
  zone: east,
  url: <your-url>
  network: https://<my-host>/path
  “count”: 1
  colour: red 
