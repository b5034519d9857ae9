package inventory

import (
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// key names the objects of one kind and name, in whichever namespace.
type key struct {
	kind Kind
	name string
}

// Index holds the inventory objects of some files. The zero Index, and nil, are empty.
type Index struct {
	byKey  map[key][]*manifest.Object
	byKind map[Kind][]*manifest.Object
	// others are the objects that are no inventory. What they use is worked out when first asked.
	others   []*manifest.Object
	usesOnce sync.Once
	uses     uses
}

// Add keeps those of the objects that rules may ask for.
func (x *Index) Add(objects ...*manifest.Object) {
	for _, object := range objects {
		kind, ok := KindOf(object.Identity)
		if !ok {
			x.others = append(x.others, object)
			continue
		}
		if x.byKey == nil {
			x.byKey, x.byKind = make(map[key][]*manifest.Object), make(map[Kind][]*manifest.Object)
		}
		named := key{kind, object.Name}
		x.byKey[named] = append(x.byKey[named], object)
		x.byKind[kind] = append(x.byKind[kind], object)
	}
}

func (x *Index) named(k key) []*manifest.Object {
	if x == nil {
		return nil
	}
	return x.byKey[k]
}

func (x *Index) ofKind(kind Kind) []*manifest.Object {
	if x == nil {
		return nil
	}
	return x.byKind[kind]
}

// inNamespace keeps the objects that may be in the namespace, preferring those that say so.
func inNamespace(objects []*manifest.Object, kind Kind, namespace string, exactFirst bool) []*manifest.Object {
	if !kind.Namespaced {
		return objects
	}
	var exact, possible []*manifest.Object
	for _, object := range objects {
		switch {
		case object.Namespace == namespace:
			exact = append(exact, object)
		case object.Namespace == "" || namespace == "":
			possible = append(possible, object)
		}
	}
	if exactFirst && len(exact) > 0 {
		return exact
	}
	return append(exact, possible...)
}
