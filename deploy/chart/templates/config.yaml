apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
data:
  config.yaml: |
    {{- toYaml .Values.config | nindent 4 }}
{{- with .Values.sitePolicies.files }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hpcpolicy-policies
  namespace: {{ $.Release.Namespace }}
  {{- include "hpcpolicy.labels" $ | nindent 2 }}
data:
  {{- toYaml . | nindent 2 }}
{{- end }}
