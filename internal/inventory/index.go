package inventory

import "github.com/hpcpolicy/hpcpolicy/internal/manifest"

// Key names the objects of one kind and name, in whichever namespace.
type Key struct {
	Kind Kind
	Name string
}

// Index holds the inventory objects of some files. The zero Index, and nil, are empty.
type Index struct {
	byKey  map[Key][]*manifest.Object
	byKind map[Kind][]*manifest.Object
}

// Add keeps those of the objects that rules may ask for.
func (x *Index) Add(objects ...*manifest.Object) {
	for _, object := range objects {
		kind, ok := KindOf(object.Identity)
		if !ok {
			continue
		}
		if x.byKey == nil {
			x.byKey, x.byKind = make(map[Key][]*manifest.Object), make(map[Kind][]*manifest.Object)
		}
		key := Key{kind, object.Name}
		x.byKey[key] = append(x.byKey[key], object)
		x.byKind[kind] = append(x.byKind[kind], object)
	}
}

// Has reports whether any object has that kind and name.
func (x *Index) Has(key Key) bool { return len(x.named(key)) > 0 }

func (x *Index) named(key Key) []*manifest.Object {
	if x == nil {
		return nil
	}
	return x.byKey[key]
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
