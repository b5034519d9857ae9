package pod

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

var (
	podFields = []string{
		"metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName",
		"status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs",
	}
	resourceFields = []string{
		"limits.cpu", "limits.memory", "limits.ephemeral-storage", "requests.cpu", "requests.memory", "requests.ephemeral-storage",
	}
)

// Env never prints a variable's value.
var Env = rule.Rule{
	ID:       "pod-env",
	Severity: rule.Error,
	Summary:  "An environment variable has a name and one source, and the downward API offers the field that it reads.",
	Why:      refusedLate + " The downward API offers no device counts, and a label or annotation only in the form metadata.labels['key'].",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for c := range containers(p) {
			for i := range c.Env {
				at := func(fields ...string) manifest.Path { return c.Path.Field("env").Index(i).Field(fields...) }
				switch variable := &c.Env[i]; {
				case strings.Contains(variable.Name, "="):
					name, _, _ := strings.Cut(variable.Name, "=")
					p.Reportf(at("name"), `the name of variable %.70q runs on past a "="`, name).Helpf("put the name in name, and the value in value")
				case variable.Name == "":
					p.Reportf(at("name"), "the variable has no name").Helpf("name it, or remove it")
				case variable.ValueFrom != nil:
					checkValueFrom(p, variable, at)
				}
			}
		}
	},
}

func checkValueFrom(p *rule.Pass, variable *corev1.EnvVar, at func(...string) manifest.Path) {
	from := variable.ValueFrom
	sources := written(from.FieldRef != nil, from.ResourceFieldRef != nil, from.ConfigMapKeyRef != nil, from.SecretKeyRef != nil, from.FileKeyRef != nil)
	switch {
	case variable.Value != "":
		p.Reportf(at("valueFrom"), "%s has both value and valueFrom", variable.Name).AtKey().Helpf("keep one")
	case sources != 1:
		p.Reportf(at("valueFrom"), "the valueFrom of %s has %d sources", variable.Name, sources).AtKey().
			Helpf("give one of fieldRef, resourceFieldRef, configMapKeyRef and secretKeyRef")
	case from.FieldRef != nil && !isPodField(from.FieldRef.FieldPath):
		p.Reportf(at("valueFrom", "fieldRef", "fieldPath"), "the downward API has no field %.90q%s", from.FieldRef.FieldPath, suggest.Hint(from.FieldRef.FieldPath, podFields)).
			Helpf("use metadata.labels['key'], metadata.annotations['key'], or one of: %s", strings.Join(podFields, ", "))
	case from.ResourceFieldRef != nil && !isResourceField(from.ResourceFieldRef.Resource):
		p.Reportf(at("valueFrom", "resourceFieldRef", "resource"), "the downward API has no resource %.90q", from.ResourceFieldRef.Resource).
			Helpf("write the value out, or use one of: %s", strings.Join(resourceFields, ", "))
	case from.ConfigMapKeyRef != nil && from.ConfigMapKeyRef.Name == "":
		p.Reportf(at("valueFrom", "configMapKeyRef", "name"), "%s does not say which ConfigMap it comes from", variable.Name).Helpf("add its name")
	case from.SecretKeyRef != nil && from.SecretKeyRef.Name == "":
		p.Reportf(at("valueFrom", "secretKeyRef", "name"), "%s does not say which Secret it comes from", variable.Name).Helpf("add its name")
	}
}

func isPodField(fieldPath string) bool {
	if rest, subscripted := strings.CutSuffix(fieldPath, "']"); subscripted {
		field, key, _ := strings.Cut(rest, "['")
		return field == "metadata.labels" && analysis.IsLabelKey(key) || field == "metadata.annotations" && analysis.IsLabelKey(strings.ToLower(key))
	}
	// spec.host is an old name for spec.nodeName.
	return slices.Contains(podFields, fieldPath) || fieldPath == "spec.host"
}

func isResourceField(field string) bool {
	return slices.Contains(resourceFields, field) || strings.HasPrefix(field, "limits.hugepages-") || strings.HasPrefix(field, "requests.hugepages-")
}
