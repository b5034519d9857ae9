# No image is published: build one from the Dockerfile and name it here.
image:
  repository: example.com/hpcpolicy
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The config, in the format of .hpcpolicy.yaml. A change is picked up with no restart.
config:
  version: 1
  webhook:
    # enforce, warn or audit. The namespace label hpcpolicy.io/mode overrides it.
    mode: enforce

sitePolicies:
  # Rego source by file name, as from --set-file 'sitePolicies.files.caps\.rego=caps.rego'.
  files: {}
  # Or the name of a ConfigMap of such files that you keep in the release's namespace.
  existingConfigMap: ""

admission:
  # Never sent to the webhook, like kube-system and the release's namespace.
  excludeNamespaces: []
  # Also send the batch Jobs that show no sign of HPC, for site policies to judge. These fail open.
  allBatchJobs: false
  timeoutSeconds: 5

certificate:
  # false: the webhook makes and renews its own certificate. true: cert-manager does.
  certManager: false
  # The cert-manager issuer. Empty means a CA that the chart sets up.
  issuerRef: {}

replicas: 2
# How long a stopping replica goes on serving, while the Service drops it.
drainSeconds: 10
service:
  port: 443
# There is no CPU limit, because throttling would delay every submission.
resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 512Mi}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
podAnnotations: {}

serviceMonitor:
  # Needs the Prometheus Operator.
  enabled: false
  interval: 30s
  labels: {}
