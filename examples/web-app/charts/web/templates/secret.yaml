apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  DATABASE_URL: {{ .Values.database.url | quote }}
  API_KEY: {{ .Values.apiKey | quote }}
