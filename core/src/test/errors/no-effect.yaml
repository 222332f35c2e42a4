apiVersion: digital-ocean.openmcf.org/v1
kind: Widget
metadata:
  name: one
  slug: s
  annotations: {a: b}
  labels: {pulumi.openmcf.org/stack.fqdn: org/project/stack}
spec: {version: v}
status: {outputs: {id: LEAK}}
