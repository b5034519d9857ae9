{{- $policies := include "hpcpolicy.policies" . -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "hpcpolicy.selector" . | nindent 6 }}
  template:
    metadata:
      {{- include "hpcpolicy.labels" . | nindent 6 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: hpcpolicy
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 20 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "hpcpolicy.selector" . | nindent 14 }}
      {{- range $key, $value := pick .Values "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
      {{- if $value }}
      {{- dict $key $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: hpcpolicy
          image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - serve
            - --listen=:9443
            - --metrics-listen=:8080
            - --drain-delay={{ .Values.drainSeconds }}s
            - --config=/etc/hpcpolicy/config/config.yaml
            {{- if $policies }}
            - --policy=/etc/hpcpolicy/policies
            {{- end }}
            - --cert-dir=/etc/hpcpolicy/certificate
            {{- if not .Values.certificate.certManager }}
            - --issue-cert={{ .Release.Namespace }}/hpcpolicy
            {{- end }}
          env:
            - name: GOMEMLIMIT
              valueFrom:
                resourceFieldRef: {resource: limits.memory}
          ports:
            - {name: webhook, containerPort: 9443}
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/hpcpolicy/config, readOnly: true}
            {{- if $policies }}
            - {name: policies, mountPath: /etc/hpcpolicy/policies, readOnly: true}
            {{- end }}
            - {name: certificate, mountPath: /etc/hpcpolicy/certificate}
      volumes:
        - name: config
          configMap: {name: hpcpolicy}
        {{- if $policies }}
        - name: policies
          configMap: {name: {{ $policies | quote }}}
        {{- end }}
        - name: certificate
          {{- if .Values.certificate.certManager }}
          secret: {secretName: hpcpolicy-tls}
          {{- else }}
          emptyDir: {medium: Memory, sizeLimit: 1Mi}
          {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "hpcpolicy.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "hpcpolicy.selector" . | nindent 6 }}
