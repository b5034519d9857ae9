package schema

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RequiredField counts a null as absent, as the API server does.
var RequiredField = rule.Rule{
	ID:            "schema-required-field",
	Severity:      rule.Error,
	Summary:       "Every field that the schema requires is present.",
	Why:           "The API server refuses the manifest. A field that is there but misspelt or misplaced is reported once, as unknown.",
	Source:        "volcano-sh/volcano: config/crd/volcano/bases/batch.volcano.sh_jobs.yaml",
	FilesOnly:     true,
	CheckDocument: reportSlips(requiredField),
}

func (w *walker) checkRequired(node *manifest.Node, l *layout) {
	for _, f := range l.required {
		if f.required&w.kind.checks != 0 {
			w.require(node, f)
		}
	}
	if w.depth == 0 && w.kind.builtIn && w.kind.job != "" {
		w.require(node, l.fields["spec"])
	}
}

func (w *walker) require(node *manifest.Node, f *field) {
	value := node.Get(f.name)
	// A built-in kind is decoded before it is checked, and then empty and absent are the same.
	empty := w.kind.checks == byKubernetes && value != nil && value.Text == "" && len(value.Children) == 0 &&
		(f.shape.form == stringForm && value.Kind == manifest.String || f.shape.form == listForm && value.Kind == manifest.List)
	if absent(value) || empty {
		w.reportf(requiredField, w.path().Field(f.name), "%s has no %q, which is required", w.name(), f.name).
			Helpf("add %s, as %s", f.name, f.shape.form)
	}
}

func absent(value *manifest.Node) bool { return value == nil || value.Kind == manifest.Null }

// checkJobRestartPolicy covers the one default of a pod that a Job refuses.
func (w *walker) checkJobRestartPolicy(root *manifest.Node) {
	pod := root.Get("spec", "template", "spec")
	policy := pod.Get("restartPolicy")
	if !pod.Is(manifest.Map) || policy.Str() == "Never" || policy.Str() == "OnFailure" {
		return
	}
	const help = "set restartPolicy to Never or OnFailure"
	path := workload.SpecPath.Field("template", "spec", "restartPolicy")
	if absent(policy) {
		w.reportf(requiredField, path, `the pod template has no "restartPolicy", and a Job refuses the default, Always`).Helpf(help)
	} else if policy.Kind == manifest.String {
		w.reportf(invalidValue, path, "restartPolicy is %q, which a Job does not allow", policy.Text).Helpf(help)
	}
}
