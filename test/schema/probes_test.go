package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// schema is the part of OpenAPI that Kubernetes uses.
type schema struct {
	Ref                  string `json:"$ref"`
	AllOf                []*schema
	Type, Format         string
	Pattern              string
	Properties           map[string]*schema
	AdditionalProperties *schema
	Items                *schema
	Required             []string
	Enum                 []any
	Minimum              *int
	MaxLength, MinItems  int
	ListType             string   `json:"x-kubernetes-list-type"`
	ListKeys             []string `json:"x-kubernetes-list-map-keys"`
}

type (
	object = map[string]any
	list   = []any
)

// sort says what a probe does to a field.
type sort string

const (
	sound     sort = "sound"
	unknown   sort = "unknown field"
	mistyped  sort = "wrong type"
	missing   sort = "required field"
	outside   sort = "enum"
	repeated  sort = "duplicate key"
	unbounded sort = "bounds"
)

// probe is the smallest manifest that reaches one field, with that field changed in one way.
type probe struct {
	sort sort
	path manifest.Path
	// value is the field's, and manifest the whole. unchanged is the manifest with a sound value.
	value, manifest, unchanged any
}

// prober makes the probes of one kind.
type prober struct {
	named map[string]*schema
	// skips leaves out a field and all below it.
	skips  func(manifest.Path) bool
	probes []probe
}

func (p *prober) resolve(s *schema) *schema {
	switch {
	case len(s.AllOf) > 0 && s.AllOf[0].Ref != "":
		return p.resolve(s.AllOf[0])
	case s.Ref != "":
		return p.named[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	return s
}

// minimal is a value that meets a schema with only what it requires.
func (p *prober) minimal(s *schema, name string) any {
	switch s = p.resolve(s); {
	case len(s.Enum) > 0:
		return s.Enum[0]
	case s.Type == "object":
		value := object{}
		for _, field := range s.Required {
			value[field] = p.minimal(s.Properties[field], field)
		}
		return value
	case s.Type == "array":
		return list{p.minimal(s.Items, name)}
	case s.Type == "boolean":
		return true
	case s.Format == "date-time":
		return "2025-01-31T09:30:00Z"
	case s.Format == "byte":
		return "aGk="
	case s.Type == "string":
		// A schema does not say which strings are durations or addresses.
		return cmp.Or(map[string]string{"timeout": "1s", "runningEstimate": "1s", "ip": "192.0.2.1"}[name], "a")
	default:
		return 1
	}
}

// visit adds the probes of the field at path. Given a value for that field, place returns the whole manifest.
func (p *prober) visit(s *schema, path manifest.Path, base any, place func(any) any) {
	if p.skips(path) {
		return
	}
	s = p.resolve(s)
	unchanged := place(base)
	try := func(what sort, at manifest.Path, values ...any) {
		for _, value := range values {
			p.probes = append(p.probes, probe{what, at, value, place(value), unchanged})
		}
	}
	switch s.Type {
	case "object":
		p.visitObject(s, path, base, place, try)
	case "array":
		items, _ := base.(list)
		try(mistyped, path, object{})
		if s.ListType == "set" || s.ListType == "map" {
			item := items[0]
			for _, key := range s.ListKeys {
				if fields, _ := item.(object); fields[key] == nil {
					item = with(item, key, p.minimal(p.resolve(s.Items).Properties[key], key))
				}
			}
			p.probes = append(p.probes, probe{repeated, path, item, place(list{item, item}), place(list{item})})
		}
		if s.MinItems > 0 {
			try(unbounded, path, list{})
		}
		p.visit(s.Items, path.Index(0), items[0], func(item any) any { return place(list{item}) })
	case "string":
		try(sound, path, base)
		try(mistyped, path, 1)
		if len(s.Enum) > 0 {
			try(sound, path, s.Enum[1:]...)
			try(outside, path, "Other")
		}
		if s.Pattern != "" {
			try(unbounded, path, "A:", "a.b")
		}
		if s.MaxLength > 0 {
			try(unbounded, path, strings.Repeat("a", s.MaxLength), strings.Repeat("a", s.MaxLength+1))
		}
	case "integer", "boolean":
		try(sound, path, base)
		try(mistyped, path, "1")
		if s.Minimum != nil {
			try(unbounded, path, *s.Minimum, *s.Minimum-1)
		}
	default:
		try(sound, path, base)
		try(mistyped, path, true, 0.5, "1 GB")
	}
}

func (p *prober) visitObject(s *schema, path manifest.Path, base any, place func(any) any, try func(sort, manifest.Path, ...any)) {
	if path != manifest.Root {
		try(mistyped, path, list{})
	}
	if s.Properties != nil {
		try(unknown, path, with(base, "strange", "a"))
	}
	for _, name := range s.Required {
		try(missing, path.Field(name), with(base, name, nil))
	}
	fields := s.Properties
	if s.AdditionalProperties != nil {
		fields = map[string]*schema{entryName(path): s.AdditionalProperties}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		written, _ := base.(object)
		value := written[name]
		if value == nil {
			value = p.minimal(fields[name], name)
		}
		p.visit(fields[name], path.Field(name), value, func(value any) any { return place(with(base, name, value)) })
	}
}

// entryName is a key that suits a map.
func entryName(path manifest.Path) string {
	_, step := path.Split()
	return cmp.Or(map[string]string{"mpiReplicaSpecs": "Worker", "pytorchReplicaSpecs": "Worker", "limits": "cpu", "requests": "cpu"}[step.Key], "a")
}

// with copies an object and sets a field, or deletes it if the value is nil.
func with(base any, name string, value any) object {
	fields, _ := base.(object)
	changed := maps.Clone(fields)
	if changed[name] = value; value == nil {
		delete(changed, name)
	}
	return changed
}
