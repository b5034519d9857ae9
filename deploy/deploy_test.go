// Package deploy_test checks the Helm chart, and generates the plain manifests from it.
package deploy_test

import (
	"flag"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

var update = flag.Bool("update", false, "rewrite the plain manifests")

const plainHeader = `# Generated from deploy/chart by "make generate".
apiVersion: v1
kind: Namespace
metadata:
  name: ` + cluster.WebhookNamespace + `
  labels:
    pod-security.kubernetes.io/enforce: restricted
`

func render(t *testing.T, values string) []*manifest.Object {
	t.Helper()
	text, err := cluster.Render(values)
	require.NoError(t, err)
	file := manifest.Load("chart", []byte(text))
	require.Empty(t, file.Problems)
	return file.Objects
}

func ofKind(objects []*manifest.Object, kind string) []*manifest.Object {
	return slices.DeleteFunc(slices.Clone(objects), func(o *manifest.Object) bool { return o.Kind != kind })
}

func TestPlainManifestsMatchTheChart(t *testing.T) {
	rendered, err := cluster.Render("")
	require.NoError(t, err)
	// Helm's releases differ in their blank lines.
	want := plainHeader + regexp.MustCompile(`(?m)^(# Source: .*)?\n`).ReplaceAllString(rendered, "")
	if *update {
		require.NoError(t, os.WriteFile("manifests/hpcpolicy.yaml", []byte(want), 0o644))
	}
	got, err := os.ReadFile("manifests/hpcpolicy.yaml")
	require.NoError(t, err)
	assert.Equal(t, want, string(got), "run `make generate`")

	kubectl, err := cluster.Tool("kubectl")
	require.NoError(t, err)
	built, err := cluster.Run(exec.Command(kubectl, "kustomize", "manifests"))
	require.NoError(t, err)
	assert.Len(t, manifest.Load("built", []byte(built.Stdout)).Objects, len(manifest.Load("plain", got).Objects))
}

func TestHelmLint(t *testing.T) {
	out, err := cluster.Helm("", "lint", "--strict", "deploy/chart")
	assert.NoError(t, err, out.Stdout)
}

func TestMistakenValuesAreRefused(t *testing.T) {
	for values, complaint := range map[string]string{
		"replicaCount: 3":                                          "replicaCount",
		"config: {webhook: {mode: dryrun}}":                        "mode",
		"config: {rulez: {mpi: off}}":                              "rulez",
		"config: {rules: {mpi: warn}}":                             "/config/rules/mpi",
		"sitePolicies: {files: {partition: x}}":                    "partition",
		"admission: {timeoutSeconds: 30}":                          "timeoutSeconds",
		"sitePolicies: {files: {a.rego: x}, existingConfigMap: b}": "not both",
	} {
		_, err := cluster.Render(values)
		assert.ErrorContains(t, err, complaint)
	}
}

func TestTheShippedConfigIsTheDefault(t *testing.T) {
	text := manifest.View[corev1.ConfigMap](ofKind(render(t, ""), "ConfigMap")[0]).Data["config.yaml"]
	shipped, err := config.Parse("config.yaml", []byte(text))
	require.NoError(t, err)
	assert.Equal(t, config.Default().Webhook, shipped.Webhook)
}

// configuration reads a webhook configuration of either kind.
type configuration struct {
	Webhooks []admissionv1.MutatingWebhook `json:"webhooks"`
}

func TestOnlyEnforcedCreationsFailClosed(t *testing.T) {
	for mode, want := range map[string][]string{
		"enforce": {"create.validate.hpcpolicy.io", "create.enforce.validate.hpcpolicy.io"},
		"warn":    {"create.enforce.validate.hpcpolicy.io"},
		"audit":   {"create.enforce.validate.hpcpolicy.io"},
	} {
		var closed []string
		for _, object := range render(t, "config: {webhook: {mode: "+mode+"}}") {
			for _, entry := range manifest.View[configuration](object).Webhooks {
				if *entry.FailurePolicy == admissionv1.Fail {
					closed = append(closed, entry.Name)
				}
				checkEntry(t, entry)
			}
		}
		assert.Equal(t, want, closed, mode)
	}
}

func checkEntry(t *testing.T, entry admissionv1.MutatingWebhook) {
	assert.LessOrEqual(t, *entry.TimeoutSeconds, int32(5))
	assert.Equal(t, admissionv1.SideEffectClassNone, *entry.SideEffects)
	assert.Equal(t, strings.Contains(entry.Name, "mutate"), entry.ReinvocationPolicy != nil && *entry.ReinvocationPolicy == admissionv1.IfNeededReinvocationPolicy)
	assert.Equal(t, []string{"kube-system", cluster.WebhookNamespace}, entry.NamespaceSelector.MatchExpressions[0].Values)
	var sent, known []string
	for _, rule := range entry.Rules {
		if *entry.FailurePolicy == admissionv1.Fail {
			assert.Equal(t, []admissionv1.OperationType{admissionv1.Create}, rule.Operations)
		}
		for _, resource := range rule.Resources {
			if resource != "configmaps" {
				sent = append(sent, rule.APIGroups[0]+"/"+rule.APIVersions[0]+" "+resource)
			}
		}
	}
	for _, api := range workload.APIs {
		known = append(known, api.APIVersion+" "+api.Resource)
	}
	assert.ElementsMatch(t, known, slices.Compact(slices.Sorted(slices.Values(sent))), "%s must take each kind of job, and no subresource", entry.Name)
}

func TestCertManagerTakesOverTheCertificate(t *testing.T) {
	objects := render(t, "certificate: {certManager: true}")
	assert.Empty(t, ofKind(objects, "Secret"))
	assert.Empty(t, ofKind(objects, "Role"))
	assert.NotContains(t, string(ofKind(objects, "ClusterRole")[0].JSON()), "webhookconfigurations")
	certificate, deployment := ofKind(objects, "Certificate")[0], string(ofKind(objects, "Deployment")[0].JSON())
	assert.NotContains(t, deployment, "--issue-cert")
	assert.Contains(t, deployment, `"secretName":"`+certificate.Tree().Get("spec", "secretName").Str()+`"`)
	for _, kind := range []string{"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"} {
		source := ofKind(objects, kind)[0].Tree().Get("metadata", "annotations", "cert-manager.io/inject-ca-from")
		assert.Equal(t, certificate.Namespace+"/"+certificate.Name, source.Str())
	}
	assert.Len(t, ofKind(objects, "Issuer"), 2)
	assert.Empty(t, ofKind(render(t, "certificate: {certManager: true, issuerRef: {name: site}}"), "Issuer"))
}

func TestOptionalValuesReachTheirObjects(t *testing.T) {
	objects := render(t, `
serviceMonitor: {enabled: true, labels: {release: prometheus}}
sitePolicies: {existingConfigMap: our-rego}
nodeSelector: {pool: system}`)
	assert.Equal(t, "prometheus", ofKind(objects, "ServiceMonitor")[0].Tree().Get("metadata", "labels", "release").Str())
	pod := ofKind(objects, "Deployment")[0].Tree().Get("spec", "template", "spec")
	assert.Equal(t, "system", pod.Get("nodeSelector", "pool").Str())
	assert.Contains(t, string(pod.Get("volumes").JSON()), `"configMap":{"name":"our-rego"}`)
}
