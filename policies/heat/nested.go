package heat

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NestedTemplate reads one level down; the nested file's own faults are reported when it is linted.
var NestedTemplate = rule.Rule{
	ID:       "heat-nested-template",
	Severity: rule.Error,
	Summary:  "A nested template is given the parameters that it needs, and no others.",
	Why: "Heat refuses a property that the nested template does not declare. A missing one is a warning, since an environment's " +
		"parameter_defaults may supply it, as TripleO's always do. Only a file in or below the template's own folder is read: a URL, or a file that is absent, is unknown.",
	Source:        "openstack/heat: heat/engine/resources/template_resource.py",
	CheckDocument: onTemplate(checkNestedTemplates),
}

func (r *resource) isNested() bool {
	return strings.HasSuffix(r.kind, ".yaml") || strings.HasSuffix(r.kind, ".template")
}

func checkNestedTemplates(p *rule.Pass, t *template) {
	read := p.Object.Source.ReadBeside
	files := make(map[string]*manifest.File)
	for _, r := range t.resources {
		if read == nil || !r.isNested() || strings.Contains(r.kind, "://") || t.computed(r.get("properties")) {
			continue
		}
		if files[r.kind] == nil {
			files[r.kind] = manifest.Load(r.kind, read(r.kind))
		}
		if file := files[r.kind]; len(file.Problems) == 0 && len(file.Objects) == 1 && file.Objects[0].IsHeatTemplate() {
			checkPassed(p, r, value{Node: file.Objects[0].Tree()}.get("parameters"))
		}
	}
}

func checkPassed(p *rule.Pass, r *resource, declared value) {
	misspelt := false
	for _, finding := range reportUnknownKeys(p, r.properties, "the parameters section of "+r.kind, declared.keys()) {
		finding.As(r.stage.severity(resolved))
		misspelt = true
	}
	missing := slices.DeleteFunc(declared.keys(), func(name string) bool {
		return declared.get(name, "default").given() || r.properties.Get(name) != nil
	})
	// TripleO hands every service its EndpointMap, and all else through parameter_defaults.
	if len(missing) > 0 && !misspelt && declared.Get("EndpointMap") == nil {
		p.Reportf(r.path.Field("type"), "%s has no default for %.200s", r.kind, strings.Join(missing, ", ")).
			As(rule.Warning).Helpf("add what is missing to properties, unless an environment supplies it")
	}
}
