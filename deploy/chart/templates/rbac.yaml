apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hpcpolicy
  {{- include "hpcpolicy.labels" . | nindent 2 }}
rules:
  - {apiGroups: [""], resources: [configmaps, services, namespaces], verbs: [get]}
  - {apiGroups: [""], resources: [resourcequotas, limitranges], verbs: [get, list]}
  - {apiGroups: [scheduling.volcano.sh], resources: [queues], verbs: [get, list]}
  - {apiGroups: [kueue.x-k8s.io], resources: [localqueues, clusterqueues, resourceflavors], verbs: [get, list]}
  {{- if not .Values.certificate.certManager }}
  # cert-controller watches all webhook configurations, and writes its CA into ours.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [hpcpolicy]
    verbs: [update]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hpcpolicy
  {{- include "hpcpolicy.labels" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hpcpolicy}
subjects:
  - {kind: ServiceAccount, name: hpcpolicy, namespace: {{ .Release.Namespace | quote }}}
{{- if not .Values.certificate.certManager }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [hpcpolicy], verbs: [update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hpcpolicy}
subjects:
  - {kind: ServiceAccount, name: hpcpolicy, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
