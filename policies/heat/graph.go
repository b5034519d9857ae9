package heat

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// edge says that a resource is made after another.
type edge struct {
	to *resource
	at value
	// certain is false if a condition may remove the edge.
	certain bool
}

// resourceName is the name that a call refers to a resource by, if it does.
func (c *call) resourceName() value {
	switch {
	case c.name == "get_resource" && c.args.Is(manifest.String):
		return c.args
	case c.name == "get_attr" && c.args.item(0).Is(manifest.String):
		return c.args.item(0)
	}
	return value{}
}

func (r *resource) dependsOn() []value {
	written := r.get("depends_on")
	return slices.DeleteFunc(append(written.items(), written), func(name value) bool { return !name.Is(manifest.String) })
}

func (t *template) link() {
	for _, r := range t.named {
		for _, name := range r.dependsOn() {
			if to := t.named[name.Text]; to != nil {
				r.needs = append(r.needs, edge{to, name, r.stage >= validated})
			}
		}
	}
	for _, c := range t.calls {
		if name := c.resourceName(); c.owner != nil && name.Node != nil && t.named[name.Text] != nil {
			to := t.named[name.Text]
			c.owner.needs, to.users = append(c.owner.needs, edge{to, name, c.stage >= validated}), append(to.users, c.owner)
		}
	}
}

// ancestors are the resources that exist before this one is begun.
func (r *resource) ancestors() map[*resource]bool {
	found := make(map[*resource]bool)
	for queue := []*resource{r.top}; len(queue) > 0; queue = queue[1:] {
		for _, e := range queue[0].needs {
			if !found[e.to] {
				found[e.to], queue = true, append(queue, e.to)
			}
		}
	}
	return found
}

// isText reports whether a resource only holds text, for another to run or use.
func (r *resource) isText() bool {
	switch r.kind {
	case "OS::Heat::SoftwareConfig", "OS::Heat::StructuredConfig", "OS::Heat::CloudConfig", "OS::Heat::MultipartMime", "OS::Heat::Value":
		return true
	}
	return false
}

// trace visits all that goes into a value, through the resources that only hold text.
func (t *template) trace(v value, visit func(value)) {
	seen := make(map[*resource]bool)
	for queue := []value{v}; len(queue) > 0; queue = queue[1:] {
		queue[0].walk(func(part value) {
			visit(part)
			if c := t.callAt[part.Node]; c != nil {
				if source := t.named[c.resourceName().Str()]; source != nil && source.isText() && !seen[source] {
					seen[source], queue = true, append(queue, source.properties)
				}
			}
		})
	}
}
