apiVersion: plinth.dev/v2
kind: Widget
metadata: {name: one}
spec: {version: v}
---
apiVersion: aws.planton.dev/v1
kind: Wigdet
---
Kind: Widget
---
just text
---
kind: Widget
metadata: {name: two}
spec: {version: v}
providerConfig: {apiToken: LEAK}
