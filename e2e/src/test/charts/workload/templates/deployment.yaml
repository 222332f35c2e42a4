# A stand-in for an operator: one pod that Helm has to wait for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Chart.Name }}
spec:
  selector:
    matchLabels: {app: {{ .Chart.Name }}}
  template:
    metadata:
      labels: {app: {{ .Chart.Name }}}
    spec:
      containers:
        - name: main
          image: example.invalid/{{ .Chart.Name }}:{{ .Chart.Version }}
          resources: {{ toJson .Values.resources }}
