package heat

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DependencyCycle looks for certain cycles first, so that a conditional one cannot hide them.
var DependencyCycle = rule.Rule{
	ID:       "heat-dependency-cycle",
	Severity: rule.Error,
	Summary:  "No resource depends on itself through depends_on, get_resource or get_attr.",
	Why:      "Heat finds no order to create them in, and refuses the template. A cycle that a condition may break is a warning.",
	Source:   "openstack/heat: heat/engine/dependencies.py, heat/engine/rsrc_defn.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		if !reportCycles(p, t, rule.Error) {
			reportCycles(p, t, rule.Warning)
		}
	}),
}

func reportCycles(p *rule.Pass, t *template, severity rule.Severity) (found bool) {
	var trail []string
	open, seen := make(map[*resource]bool), make(map[*resource]bool)
	var visit func(*resource)
	visit = func(r *resource) {
		seen[r], open[r], trail = true, true, append(trail, r.name)
		for _, e := range r.needs {
			switch {
			case severity == rule.Error && !e.certain:
			case open[e.to]:
				cycle := strings.Join(trail[slices.Index(trail, e.to.name):], " -> ")
				p.Reportf(e.at.path, "resources depend on each other in a circle: %.300s -> %s", cycle, e.to.name).
					As(severity).Helpf("remove one of these references")
				// Other ways back to the same resource are the same knot.
				found, open[e.to] = true, false
			case !seen[e.to]:
				visit(e.to)
			}
		}
		open[r], trail = false, trail[:len(trail)-1]
	}
	for _, r := range t.resources {
		if !seen[r.top] {
			visit(r.top)
		}
	}
	return found
}
