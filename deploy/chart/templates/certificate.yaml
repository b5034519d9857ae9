{{- if not .Values.certificate.certManager }}
# The webhook fills this in when it first starts.
apiVersion: v1
kind: Secret
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
{{- else }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
spec:
  secretName: hpcpolicy-tls
  dnsNames: [hpcpolicy.{{ .Release.Namespace }}.svc]
  issuerRef: {{ .Values.certificate.issuerRef | default (dict "name" "hpcpolicy-ca") | toJson }}
{{- if not .Values.certificate.issuerRef }}
---
# A lasting CA, so that a renewal does not change what the API server has to trust.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: hpcpolicy-ca, namespace: {{ .Release.Namespace | quote }}}
spec:
  isCA: true
  commonName: hpcpolicy-ca
  duration: 87600h
  secretName: hpcpolicy-ca
  privateKey: {rotationPolicy: Never}
  issuerRef: {name: hpcpolicy-self-signed}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: hpcpolicy-self-signed, namespace: {{ .Release.Namespace | quote }}}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: hpcpolicy-ca, namespace: {{ .Release.Namespace | quote }}}
spec:
  ca: {secretName: hpcpolicy-ca}
{{- end }}
{{- end }}
