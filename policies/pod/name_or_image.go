package pod

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	dnsLabelHelp   = `use at most 63 lower-case letters, digits and "-", with a letter or digit at each end`
	labelValueHelp = `at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end`
)

// NameOrImage leaves the image of a PyTorchJob to pytorch-image.
var NameOrImage = rule.Rule{
	ID:       "pod-name-or-image",
	Severity: rule.Error,
	Summary:  "A pod has containers with images; its names, labels, annotation keys and node selector are well formed.",
	Why:      refusedLate + " Upper case and underscores in a container's or volume's name are the usual causes.",
	Source:   coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			checkContainerNames(p, role)
			checkPodNames(p, role)
			for _, key := range faultyLabels(role.Template.Labels) {
				// The controller's value replaces the template's.
				if _, replaced := role.ControllerLabels()[key]; !replaced || checkedAsWritten(role) {
					reportLabel(p, role.TemplatePath.Join(workload.LabelsPath), key, role.Template.Labels[key])
				}
			}
			for _, key := range faultyLabels(role.Spec.NodeSelector) {
				reportLabel(p, role.SpecPath.Field("nodeSelector"), key, role.Spec.NodeSelector[key])
			}
			for _, key := range faultyKeys(role.Template.Annotations, func(key, _ string) bool { return analysis.IsLabelKey(strings.ToLower(key)) }) {
				reportKey(p, role.TemplatePath.Join(workload.AnnotationsPath), key)
			}
		}
	},
}

func checkContainerNames(p *rule.Pass, role *workload.Role) {
	kind := p.Workload.Kind
	// The other kinds' own rules, or their schemas, require a container.
	if len(role.Containers) == 0 && (kind == workload.VolcanoJob || kind == workload.JobSet || kind == workload.RayJob) {
		p.Reportf(role.SpecPath.Field("containers"), "the pod template has no container").Helpf("add one under template.spec.containers")
	}
	for _, c := range role.All {
		if !isDNSLabel(c.Name) {
			p.Reportf(c.Path.Field("name"), "%.70q is not a valid container name", c.Name).Helpf(dnsLabelHelp)
		}
		switch {
		case c.Image == "" && (c.Init || kind != workload.PyTorchJob):
			unlessInjected(role, p.Reportf(c.Path.Field("image"), "container %q has no image", c.Name).Helpf("set its image"))
		// A Deployment or StatefulSet may hold a blank for an image trigger to replace.
		case c.Image != strings.TrimSpace(c.Image) && (strings.TrimSpace(c.Image) != "" || kind != workload.Deployment && kind != workload.StatefulSet):
			p.Reportf(c.Path.Field("image"), "the image %q begins or ends with white space", c.Image).Helpf("remove the white space")
		}
	}
}

func checkPodNames(p *rule.Pass, role *workload.Role) {
	spec := role.Spec
	for i := range spec.Volumes {
		if name := spec.Volumes[i].Name; !isDNSLabel(name) {
			p.Reportf(role.SpecPath.Field("volumes").Index(i).Field("name"), "%.70q is not a valid volume name", name).Helpf(dnsLabelHelp)
		}
	}
	for _, reference := range [...]struct{ field, name string }{
		{"serviceAccountName", spec.ServiceAccountName}, {"priorityClassName", spec.PriorityClassName},
		{"nodeName", spec.NodeName}, {"runtimeClassName", ptr.Deref(spec.RuntimeClassName, "")},
	} {
		if reference.name != "" && len(validation.IsDNS1123Subdomain(reference.name)) > 0 {
			p.Reportf(role.SpecPath.Field(reference.field), "%.70q is not a valid %s", reference.name, reference.field).
				Helpf(`use lower-case letters, digits, "-" and ".", with a letter or digit at each end`)
		}
	}
	// The MPI Operator replaces both.
	if p.Workload.Kind != workload.MPIJob {
		for _, dns := range [...]struct{ field, name string }{{"hostname", spec.Hostname}, {"subdomain", spec.Subdomain}} {
			if dns.name != "" && !isDNSLabel(dns.name) {
				p.Reportf(role.SpecPath.Field(dns.field), "%.70q is not a valid %s", dns.name, dns.field).Helpf(dnsLabelHelp)
			}
		}
	}
}

func faultyLabels(labels map[string]string) []string {
	return faultyKeys(labels, func(key, value string) bool { return analysis.IsLabelKey(key) && analysis.IsLabelValue(value) })
}

func faultyKeys(entries map[string]string, sound func(key, value string) bool) []string {
	var keys []string
	for key, value := range entries {
		if !sound(key, value) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func reportLabel(p *rule.Pass, labels manifest.Path, key, value string) {
	if !analysis.IsLabelKey(key) {
		reportKey(p, labels, key)
		return
	}
	p.Reportf(labels.Field(key), "%.70q is not a valid label value", value).Helpf("use %s", labelValueHelp)
}

func reportKey(p *rule.Pass, entries manifest.Path, key string) {
	p.Reportf(entries.Field(key), "%.70q is not a valid key", key).AtKey().Helpf(`use an optional domain and "/", then %s`, labelValueHelp)
}

func isDNSLabel(name string) bool { return len(validation.IsDNS1123Label(name)) == 0 }
