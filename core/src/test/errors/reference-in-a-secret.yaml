apiVersion: plinth.dev/v1
kind: Widget
metadata: {name: one}
spec:
  version: "1"
  licence: {valueFrom: {kind: Widget, name: db, fieldPath: "status.outputs.pass word"}}
  hiddenValues:
    a: {valueFrom: {name: db, fieldPath: status.outputs.id}}
