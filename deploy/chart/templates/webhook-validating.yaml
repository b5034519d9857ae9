{{- /*
Where the mode is enforce, the creation of an HPC job fails closed, and a second entry takes the rest.
Where it is not, that second entry takes everything. No request matches two entries.
*/ -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  {{- include "hpcpolicy.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- range list
    (dict "name" "validate" "path" "/validate" "enforces" (eq (dig "webhook" "mode" "enforce" .Values.config) "enforce"))
    (dict "name" "enforce.validate" "path" "/validate/enforce" "modes" "enforce" "enforces" true)
    (dict "name" "warn.validate" "path" "/validate/warn" "modes" "warn")
    (dict "name" "audit.validate" "path" "/validate/audit" "modes" "audit") }}
  {{- if .enforces }}
  {{- include "hpcpolicy.entry" (merge (dict "root" $ "name" (print "create." .name) "onFailure" "Fail") .) | nindent 2 }}
    rules:
      {{- include "hpcpolicy.jobRules" "CREATE" | trim | nindent 6 }}
    matchConditions:
      - name: hpc-job
        expression: |-
          {{- include "hpcpolicy.isHPC" $ | nindent 10 }}
      - name: not-a-child
        expression: |-
          {{- printf "!(%s)" (include "hpcpolicy.isChild" $) | nindent 10 }}
  {{- end }}
  {{- include "hpcpolicy.entry" (merge (dict "root" $ "onFailure" "Ignore") .) | nindent 2 }}
    rules:
      {{- include "hpcpolicy.jobRules" "CREATE, UPDATE" | trim | nindent 6 }}
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [configmaps], scope: Namespaced}
    matchConditions:
      - name: not-being-deleted
        expression: request.operation == 'CREATE' || !has(object.metadata.deletionTimestamp)
      - name: rank-table-or-job
        expression: |-
          request.resource.resource == 'configmaps' ? object.metadata.name.startsWith('rings-config-') : (
            {{- include "hpcpolicy.isHPC" $ | nindent 12 }}
          {{- $otherwise := ternary "request.resource.group == 'batch'" "false" $.Values.admission.allBatchJobs }}
          {{- if .enforces }}
          ) ? (request.operation == 'UPDATE' ||
            {{- include "hpcpolicy.isChild" $ | nindent 12 }}) : {{ $otherwise }}
          {{- else }}
          ) || {{ $otherwise }}
          {{- end }}
  {{- end }}
