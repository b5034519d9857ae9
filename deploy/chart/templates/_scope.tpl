{{/*
What is sent to the webhook, in CEL. An expression that fails counts as a failed call, so each is
written to hold for any object that the API server accepts.
*/}}

{{/* The kinds of job, as rules for the given operations. */}}
{{- define "hpcpolicy.jobRules" -}}
{{- range list
  (list "batch.volcano.sh" "v1alpha1" "jobs")
  (list "kubeflow.org" "v2beta1" "mpijobs")
  (list "kubeflow.org" "v1" "pytorchjobs")
  (list "trainer.kubeflow.org" "v1alpha1" "trainjobs")
  (list "mindxdl.gitee.com" "v1" "ascendjobs")
  (list "jobset.x-k8s.io" "v1alpha2" "jobsets")
  (list "ray.io" "v1" "rayjobs")
  (list "batch" "v1" "jobs")
  (list "apps" "v1" "deployments, statefulsets") }}
- {operations: [{{ $ }}], apiGroups: [{{ index . 0 }}], apiVersions: [{{ index . 1 }}], resources: [{{ index . 2 }}], scope: Namespaced}
{{- end }}
{{- end }}

{{/* True for an HPC job. For Deployments and StatefulSets this is the line that analysis.InScope draws. */}}
{{- define "hpcpolicy.isHPC" -}}
{{- $cxi := list -}}
{{- range dig "settings" "slingshot" "resources" (list "smarter-devices/cxi*" "beta.hpe.com/cxi") .Values.config -}}
{{- $cxi = append $cxi (ternary (printf "r.startsWith(%q)" (trimSuffix "*" .)) (printf "r == %q" .) (hasSuffix "*" .)) -}}
{{- end -}}
!(request.resource.group in ['batch', 'apps']) ||
[object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
[object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
  c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
  [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
    request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)'){{ range $cxi }} || {{ . }}{{ end }})))) ||
request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
  [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
    keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
{{- end }}

{{/* True for what a controller creates for a job. During an outage, the jobs already admitted go on. */}}
{{- define "hpcpolicy.isChild" -}}
request.userInfo.username.startsWith('system:serviceaccount:') &&
object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false) && o.kind != 'CronJob')
{{- end }}

{{/*
The start of a webhook entry. It takes the root context, a name, a path, a failure policy, and the
values of the mode label to select: none means the namespaces that have no valid label.
*/}}
{{- define "hpcpolicy.entry" -}}
- name: {{ .name }}.hpcpolicy.io
  clientConfig:
    service: {namespace: {{ .root.Release.Namespace | quote }}, name: hpcpolicy, port: {{ .root.Values.service.port }}, path: {{ .path }}}
  failurePolicy: {{ .onFailure }}
  timeoutSeconds: {{ .root.Values.admission.timeoutSeconds }}
  sideEffects: None
  admissionReviewVersions: [v1]
  namespaceSelector:
    matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values: {{ concat (list "kube-system" .root.Release.Namespace) .root.Values.admission.excludeNamespaces | uniq | toJson }}
      - key: hpcpolicy.io/mode
        operator: {{ if .modes }}In{{ else }}NotIn{{ end }}
        values: [{{ .modes | default "enforce, warn, audit" }}]
{{- end }}

{{- define "hpcpolicy.configurationMetadata" -}}
name: hpcpolicy
{{ include "hpcpolicy.labels" . }}
{{- if .Values.certificate.certManager }}
annotations:
  cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/hpcpolicy
{{- end }}
{{- end }}
