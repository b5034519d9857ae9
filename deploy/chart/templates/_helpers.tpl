{{/*
Every object is named hpcpolicy, whatever the release: a cluster has one install, and that name makes
our mutating webhook run before Kueue's and Volcano's.
*/}}
{{- define "hpcpolicy.metadata" -}}
name: hpcpolicy
namespace: {{ .Release.Namespace }}
{{ include "hpcpolicy.labels" . }}
{{- end }}

{{- define "hpcpolicy.labels" -}}
labels:
  app.kubernetes.io/name: hpcpolicy
  app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}

{{- define "hpcpolicy.selector" -}}
app.kubernetes.io/name: hpcpolicy
{{- end }}

{{/* The ConfigMap of site policies, or nothing. */}}
{{- define "hpcpolicy.policies" -}}
{{- with .Values.sitePolicies }}
{{- if and .files .existingConfigMap }}{{ fail "set sitePolicies.files or sitePolicies.existingConfigMap, not both" }}{{ end }}
{{- if .files }}hpcpolicy-policies{{ else }}{{ .existingConfigMap }}{{ end }}
{{- end }}
{{- end }}
