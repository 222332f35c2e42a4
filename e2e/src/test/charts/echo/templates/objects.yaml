# Shows what the templates see, after Helm has merged the chart's defaults in.
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  values: {{ toJson .Values | quote }}
  count: "{{ .Values.count }}"
