package schema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/policies/pod"
	schemarules "github.com/hpcpolicy/hpcpolicy/policies/schema"
	"github.com/hpcpolicy/hpcpolicy/policies/spread"
)

// kind is one kind of object, with the least that makes a sound one.
type kind struct {
	apiVersion, name, plural, schemaName, body string
}

// likeContainers matches the fields whose schema repeats that of a container.
const likeContainers = `(init|ephemeral)Containers\[0\]\.`

const podSpec = `containers: [{name: a, image: example.com/a, resources: {limits: {huawei.com/Ascend910: 1}}}]`

var (
	volcanoJob  = kind{"batch.volcano.sh/v1alpha1", "Job", "jobs", "sh.volcano.batch.v1alpha1.Job", ""}
	mpiJob      = kind{"kubeflow.org/v2beta1", "MPIJob", "mpijobs", "org.kubeflow.v2beta1.MPIJob", ""}
	batchJob    = kind{"batch/v1", "Job", "jobs", "io.k8s.api.batch.v1.Job", "spec: {template: {spec: {restartPolicy: Never, " + podSpec + "}}}"}
	appSpec     = "spec: {selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {" + podSpec + "}}}"
	deployment  = kind{"apps/v1", "Deployment", "deployments", "io.k8s.api.apps.v1.Deployment", appSpec}
	statefulSet = kind{"apps/v1", "StatefulSet", "statefulsets", "io.k8s.api.apps.v1.StatefulSet", appSpec}
	configMap   = kind{"v1", "ConfigMap", "configmaps", "io.k8s.api.core.v1.ConfigMap", ""}
)

func (k kind) api() string {
	if k.apiVersion == "v1" {
		return "api/v1"
	}
	return "apis/" + k.apiVersion
}

func (k kind) collection() string { return "/" + k.api() + "/namespaces/default/" + k.plural }

// probes covers every field that the server publishes, but for those that skip matches.
func (k kind) probes(t *testing.T, skip string) []probe {
	t.Helper()
	var published struct {
		Components struct{ Schemas map[string]*schema }
	}
	// A CRD is served a moment before it is published.
	for deadline := time.Now().Add(time.Minute); published.Components.Schemas[k.schemaName] == nil; time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "the server does not publish %s", k.schemaName)
		if code, answer := request(t, http.MethodGet, "/openapi/v3/"+k.api(), nil); code != http.StatusNotFound {
			require.Equal(t, http.StatusOK, code, string(answer))
			require.NoError(t, json.Unmarshal(answer, &published))
		}
	}
	skipped := regexp.MustCompile(`^(apiVersion|kind|metadata|status)$|\.(managedFields|ownerReferences|status)$|` + skip)
	p := prober{named: published.Components.Schemas, skips: func(path manifest.Path) bool { return skipped.MatchString(path.String()) }}
	root := p.named[k.schemaName]
	base := object{"apiVersion": k.apiVersion, "kind": k.name, "metadata": object{"name": "a"}}
	require.NoError(t, yaml.Unmarshal([]byte(cmp.Or(k.body, "{}")), &base))
	p.visit(root, manifest.Root, base, func(whole any) any { return whole })
	require.NotEmpty(t, p.probes)
	t.Logf("%d probes", len(p.probes))
	return p.probes
}

func (p probe) describe(t *testing.T) string {
	return string(p.sort) + " at " + p.path.String() + ": " + string(encode(t, p.value))
}

// Warnings count here: they stand for the refusals that an operator's own webhook would avert.
func TestCRDsWithImportedTypesAgreeOnEveryField(t *testing.T) {
	lint := newLinter(t, schemarules.Rules)
	for _, k := range []kind{volcanoJob, mpiJob} {
		t.Run(k.schemaName, func(t *testing.T) {
			t.Parallel()
			for _, p := range k.probes(t, likeContainers) {
				text := encode(t, p.manifest)
				theirs, ours := serverFaults(t, k.collection(), text), lint.faults(t, text, rule.Warning)
				if (len(theirs) > 0) != (len(ours) > 0) || len(ours) > 1 || p.sort == sound && len(theirs) > 0 {
					t.Errorf("%s: the server says %q, and the rules %q", p.describe(t), theirs, ours)
				}
			}
		})
	}
}

// Kubernetes checks more than its schemas say, so a probe counts only for the faults that it adds.
func TestBuiltInKindsAgree(t *testing.T) {
	exact, broad := newLinter(t, schemarules.Rules), newLinter(t, schemarules.Rules, pod.Rules, spread.Rules)
	// The server drops the last three, which are behind feature gates.
	const skip = `initContainers\[0\]\.|ephemeralContainers|restartPolicyRules|clusterTrustBundle|podCertificate`
	// A Job has the same pod template, and the rules do not read percentages.
	const skipInApps = `^spec\.template$|rollingUpdate\.max`
	for k, skip := range map[kind]string{batchJob: skip, configMap: skip, deployment: skipInApps, statefulSet: skipInApps} {
		t.Run(k.schemaName, func(t *testing.T) {
			t.Parallel()
			for _, p := range k.probes(t, skip) {
				// Only its pod template makes a Deployment or a StatefulSet our concern.
				if k.body == appSpec && (p.sort == mistyped && p.path == workload.SpecPath || p.path == workload.SpecPath.Field("template")) {
					continue
				}
				text, unchanged := encode(t, p.manifest), encode(t, p.unchanged)
				theirs := serverFaults(t, k.collection(), text)
				switch {
				case len(theirs) == 0:
					assert.Empty(t, exact.faults(t, text, rule.Error), "the server accepts the %s", p.describe(t))
				case p.sort != sound && len(without(broad.faults(t, text, rule.Error), broad.faults(t, unchanged, rule.Error))) == 0:
					assert.Empty(t, without(theirs, serverFaults(t, k.collection(), unchanged)), "the rules miss the %s", p.describe(t))
				}
			}
		})
	}
}

// We know these kinds only in part, so the rules may miss a fault, but must never invent one.
func TestOtherCRDsDrawNoFalseError(t *testing.T) {
	lint := newLinter(t, schemarules.Rules)
	for _, k := range []kind{
		{"jobset.x-k8s.io/v1alpha2", "JobSet", "jobsets", "io.x-k8s.jobset.v1alpha2.JobSet", ""},
		{"kubeflow.org/v1", "PyTorchJob", "pytorchjobs", "org.kubeflow.v1.PyTorchJob", ""},
		{"trainer.kubeflow.org/v1alpha1", "TrainJob", "trainjobs", "org.kubeflow.trainer.v1alpha1.TrainJob", ""},
		{"ray.io/v1", "RayJob", "rayjobs", "io.ray.v1.RayJob", ""},
	} {
		t.Run(k.schemaName, func(t *testing.T) {
			t.Parallel()
			// The server takes any text for these two in a JobSet, and then refuses its Jobs.
			for _, p := range k.probes(t, likeContainers+`|completionMode|podReplacementPolicy`) {
				// Inside a pod these CRDs are alike in types and fields; their ages show in what they require.
				if strings.Count(p.path.String(), ".") > 5 && (p.sort == unknown || p.sort == mistyped) {
					continue
				}
				text := encode(t, p.manifest)
				if ours := lint.faults(t, text, rule.Error); len(ours) > 0 {
					assert.NotEmpty(t, serverFaults(t, k.collection(), text), "the rules refuse the %s: %q", p.describe(t), ours)
				}
			}
		})
	}
}

// A schema does not say what becomes of nulls, empty strings, odd numbers or metadata.
func TestEdgeValuesAgree(t *testing.T) {
	lint := newLinter(t, schemarules.Rules)
	templates := map[kind]string{
		volcanoJob: "{tasks: [{template: %s}]}", mpiJob: "{mpiReplicaSpecs: {Worker: {template: %s}}}", batchJob: "{template: %s}",
	}
	for place, values := range map[string][]string{
		"METADATA": {
			"name: A_b", "name: 1", "name: ''", "generateName: a-", "generateName: A", "name: " + strings.Repeat("a", 64), "name: a, creationTimestamp: null",
			"name: a, label: {}", "name: a, labels: null", "name: a, labels: {a: null}", "name: a, labels: {a: on}", "name: a, labels: {a: b c}",
			"name: a, labels: {a/b/c: d}", "name: a, annotations: {A.io/b: c d}", "name: a, annotations: {a b: c}", "name: a, annotations: {a: 1}",
		},
		"TEMPLATE": {"metadata: null", "metadata: {creationTimestamp: null}", "metadata: {generateName: a}", "metadata: {labels: {a: null}}", "strange: null"},
		"CONTAINER": {
			"args: null", "args: [null]", "args: [1]", "args: a", "env: [null]", "env: [{name: null}]", "env: [{name: a, value: null}]", "env: [{name: a, value: yes}]",
			"env: [{name: ''}]", "env: [{name: a}, {name: a}]", "ports: [{containerPort: 1.0}]", "ports: [{containerPort: 1.5}]", "Args: []",
			"ports: [{containerPort: 1}, {containerPort: 1, protocol: TCP}]", "ports: [{containerPort: 1}, {containerPort: 1, protocol: UDP}]",
			"livenessProbe: {httpGet: {port: '80'}}", "livenessProbe: {httpGet: {port: 80, scheme: ''}}",
		},
		"QUANTITY": {"null", "''", "0.5", "'.5'", "1e3", "'1e3'", "1Gi", "1gi", "1GB", "1K", "' 1'", "Gi", "'+1'", "1.5Gi", "'1.'", "[1]"},
	} {
		for k, spec := range templates {
			for _, value := range values {
				text := "{apiVersion: " + k.apiVersion + ", kind: " + k.name + ", metadata: {METADATA}, spec: " +
					fmt.Sprintf(spec, "{spec: {restartPolicy: Never, containers: [{name: a, image: a, resources: {limits: {cpu: QUANTITY}}, CONTAINER}]}, TEMPLATE}") + "}"
				text = strings.NewReplacer(place, value, "METADATA", "name: a", "TEMPLATE", "", "CONTAINER", "", "QUANTITY", "1").Replace(text)
				sent, err := yaml.YAMLToJSON([]byte(text))
				require.NoError(t, err, text)
				theirs, ours := serverFaults(t, k.collection(), sent), lint.faults(t, []byte(text), rule.Warning)
				assert.Equal(t, len(theirs) > 0, len(ours) > 0, "%s with %s: the server says %q, and the rules %q", k.schemaName, value, theirs, ours)
			}
		}
	}
}
