{{- /* Mutation fails open. A namespace labelled audit is not sent, and a labelled warn one is mutated as usual. */ -}}
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  {{- include "hpcpolicy.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- range list
    (dict "name" "mutate" "path" "/mutate")
    (dict "name" "labelled.mutate" "path" "/mutate/enforce" "modes" "enforce, warn") }}
  {{- include "hpcpolicy.entry" (merge (dict "root" $ "onFailure" "Ignore") .) | nindent 2 }}
    reinvocationPolicy: IfNeeded
    rules:
      {{- include "hpcpolicy.jobRules" "CREATE" | trim | nindent 6 }}
      - {operations: [UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
    matchConditions:
      - name: created-or-once-injected
        expression: request.operation == 'CREATE' || 'hpcpolicy.io/injected' in oldObject.metadata.?annotations.orValue({})
      - name: hpc-job
        expression: |-
          {{- include "hpcpolicy.isHPC" $ | nindent 10 }}
  {{- end }}
