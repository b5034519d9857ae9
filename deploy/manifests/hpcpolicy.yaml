# Generated from deploy/chart by "make generate".
apiVersion: v1
kind: Namespace
metadata:
  name: hpcpolicy-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: hpcpolicy
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
---
# The webhook fills this in when it first starts.
apiVersion: v1
kind: Secret
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
data:
  config.yaml: |
    version: 1
    webhook:
      mode: enforce
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hpcpolicy
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
rules:
  - {apiGroups: [""], resources: [configmaps, services, namespaces], verbs: [get]}
  - {apiGroups: [""], resources: [resourcequotas, limitranges], verbs: [get, list]}
  - {apiGroups: [scheduling.volcano.sh], resources: [queues], verbs: [get, list]}
  - {apiGroups: [kueue.x-k8s.io], resources: [localqueues, clusterqueues, resourceflavors], verbs: [get, list]}
  # cert-controller watches all webhook configurations, and writes its CA into ours.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [hpcpolicy]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hpcpolicy
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hpcpolicy}
subjects:
  - {kind: ServiceAccount, name: hpcpolicy, namespace: "hpcpolicy-system"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [hpcpolicy], verbs: [update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hpcpolicy}
subjects:
  - {kind: ServiceAccount, name: hpcpolicy, namespace: "hpcpolicy-system"}
---
apiVersion: v1
kind: Service
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
spec:
  selector:
    app.kubernetes.io/name: hpcpolicy
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
    - {name: metrics, port: 8080, targetPort: metrics}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hpcpolicy
  namespace: hpcpolicy-system
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: hpcpolicy
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hpcpolicy
        app.kubernetes.io/version: "0.1.0"
    spec:
      serviceAccountName: hpcpolicy
      terminationGracePeriodSeconds: 30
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
              app.kubernetes.io/name: hpcpolicy
      containers:
        - name: hpcpolicy
          image: "example.com/hpcpolicy:0.1.0"
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - --listen=:9443
            - --metrics-listen=:8080
            - --drain-delay=10s
            - --config=/etc/hpcpolicy/config/config.yaml
            - --cert-dir=/etc/hpcpolicy/certificate
            - --issue-cert=hpcpolicy-system/hpcpolicy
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
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/hpcpolicy/config, readOnly: true}
            - {name: certificate, mountPath: /etc/hpcpolicy/certificate}
      volumes:
        - name: config
          configMap: {name: hpcpolicy}
        - name: certificate
          emptyDir: {medium: Memory, sizeLimit: 1Mi}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: hpcpolicy
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
webhooks:
  - name: mutate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /mutate}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: NotIn
          values: [enforce, warn, audit]
    reinvocationPolicy: IfNeeded
    rules:
      - {operations: [CREATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
    matchConditions:
      - name: created-or-once-injected
        expression: request.operation == 'CREATE' || 'hpcpolicy.io/injected' in oldObject.metadata.?annotations.orValue({})
      - name: hpc-job
        expression: |-
          !(request.resource.group in ['batch', 'apps']) ||
          [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
          object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
          [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
            c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
            [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
              request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
          request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
            [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
              keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
  - name: labelled.mutate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /mutate/enforce}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: In
          values: [enforce, warn]
    reinvocationPolicy: IfNeeded
    rules:
      - {operations: [CREATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
    matchConditions:
      - name: created-or-once-injected
        expression: request.operation == 'CREATE' || 'hpcpolicy.io/injected' in oldObject.metadata.?annotations.orValue({})
      - name: hpc-job
        expression: |-
          !(request.resource.group in ['batch', 'apps']) ||
          [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
          object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
          [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
            c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
            [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
              request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
          request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
            [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
              keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: hpcpolicy
  labels:
    app.kubernetes.io/name: hpcpolicy
    app.kubernetes.io/version: "0.1.0"
webhooks:
  - name: create.validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate}
    failurePolicy: Fail
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: NotIn
          values: [enforce, warn, audit]
    rules:
      - {operations: [CREATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
    matchConditions:
      - name: hpc-job
        expression: |-
          !(request.resource.group in ['batch', 'apps']) ||
          [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
          object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
          [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
            c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
            [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
              request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
          request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
            [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
              keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
      - name: not-a-child
        expression: |-
          !(request.userInfo.username.startsWith('system:serviceaccount:') &&
          object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false) && o.kind != 'CronJob'))
  - name: validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: NotIn
          values: [enforce, warn, audit]
    rules:
      - {operations: [CREATE, UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [configmaps], scope: Namespaced}
    matchConditions:
      - name: not-being-deleted
        expression: request.operation == 'CREATE' || !has(object.metadata.deletionTimestamp)
      - name: rank-table-or-job
        expression: |-
          request.resource.resource == 'configmaps' ? object.metadata.name.startsWith('rings-config-') : (
            !(request.resource.group in ['batch', 'apps']) ||
            [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
            object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
            [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
              c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
              [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
                request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
            request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
              [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
                keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
          ) ? (request.operation == 'UPDATE' ||
            request.userInfo.username.startsWith('system:serviceaccount:') &&
            object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false) && o.kind != 'CronJob')) : false
  - name: create.enforce.validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate/enforce}
    failurePolicy: Fail
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: In
          values: [enforce]
    rules:
      - {operations: [CREATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
    matchConditions:
      - name: hpc-job
        expression: |-
          !(request.resource.group in ['batch', 'apps']) ||
          [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
          object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
          [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
            c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
            [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
              request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
          request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
            [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
              keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
      - name: not-a-child
        expression: |-
          !(request.userInfo.username.startsWith('system:serviceaccount:') &&
          object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false) && o.kind != 'CronJob'))
  - name: enforce.validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate/enforce}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: In
          values: [enforce]
    rules:
      - {operations: [CREATE, UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [configmaps], scope: Namespaced}
    matchConditions:
      - name: not-being-deleted
        expression: request.operation == 'CREATE' || !has(object.metadata.deletionTimestamp)
      - name: rank-table-or-job
        expression: |-
          request.resource.resource == 'configmaps' ? object.metadata.name.startsWith('rings-config-') : (
            !(request.resource.group in ['batch', 'apps']) ||
            [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
            object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
            [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
              c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
              [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
                request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
            request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
              [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
                keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
          ) ? (request.operation == 'UPDATE' ||
            request.userInfo.username.startsWith('system:serviceaccount:') &&
            object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false) && o.kind != 'CronJob')) : false
  - name: warn.validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate/warn}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: In
          values: [warn]
    rules:
      - {operations: [CREATE, UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [configmaps], scope: Namespaced}
    matchConditions:
      - name: not-being-deleted
        expression: request.operation == 'CREATE' || !has(object.metadata.deletionTimestamp)
      - name: rank-table-or-job
        expression: |-
          request.resource.resource == 'configmaps' ? object.metadata.name.startsWith('rings-config-') : (
            !(request.resource.group in ['batch', 'apps']) ||
            [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
            object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
            [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
              c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
              [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
                request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
            request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
              [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
                keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
          ) || false
  - name: audit.validate.hpcpolicy.io
    clientConfig:
      service: {namespace: "hpcpolicy-system", name: hpcpolicy, port: 443, path: /validate/audit}
    failurePolicy: Ignore
    timeoutSeconds: 5
    sideEffects: None
    admissionReviewVersions: [v1]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["kube-system","hpcpolicy-system"]
        - key: hpcpolicy.io/mode
          operator: In
          values: [audit]
    rules:
      - {operations: [CREATE, UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v2beta1], resources: [mpijobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [mindxdl.gitee.com], apiVersions: [v1], resources: [ascendjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayjobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs], scope: Namespaced}
      - {operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments, statefulsets], scope: Namespaced}
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [configmaps], scope: Namespaced}
    matchConditions:
      - name: not-being-deleted
        expression: request.operation == 'CREATE' || !has(object.metadata.deletionTimestamp)
      - name: rank-table-or-job
        expression: |-
          request.resource.resource == 'configmaps' ? object.metadata.name.startsWith('rings-config-') : (
            !(request.resource.group in ['batch', 'apps']) ||
            [object, object.spec.template].exists(o, o.?metadata.?annotations.?vni.orValue('') != '') ||
            object.spec.template.spec.?volumes.orValue([]).exists(v, v.?configMap.?name.orValue('').startsWith('rings-config-')) ||
            [object.spec.template.spec.?containers.orValue([]), object.spec.template.spec.?initContainers.orValue([])].exists(list, list != null && list.exists(c,
              c.?env.orValue([]).exists(e, e.?name.orValue('') == 'FI_PROVIDER' && e.?value.orValue('').matches('(?i)cxi')) ||
              [c.?resources.?limits.orValue({}), c.?resources.?requests.orValue({})].exists(amounts, amounts.exists(r,
                request.resource.group == 'batch' && r.contains('/') || r.matches('^huawei[.]com/(Ascend|npu)') || r.startsWith("smarter-devices/cxi") || r == "beta.hpe.com/cxi")))) ||
            request.resource.group == 'batch' && (has(object.spec.template.spec.resourceClaims) ||
              [object, object.spec.template].exists(o, [o.?metadata.?labels.orValue({}), o.?metadata.?annotations.orValue({})].exists(keys,
                keys.exists(k, k.startsWith('kueue.x-k8s.io/')))))
          ) || false
