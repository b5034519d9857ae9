package inventory

import (
	"context"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Files is the inventory as one linted file sees it. A reference resolves in the file itself, then
// in what the user gave, then in the other linted files if exactly one object fits, then in the cluster.
type Files struct {
	Own, Given, Others *Index
	// Unrendered are the kinds of which the file holds a template, which may be any object.
	Unrendered []Kind
	// Cluster is nil offline.
	Cluster Inventory
}

// Get implements Inventory.
func (f *Files) Get(ctx context.Context, kind Kind, namespace, name string) Result {
	var elsewhere *manifest.Object
	for i, index := range [...]*Index{f.Own, f.Given, f.Others} {
		isOthers := i == 2
		named := index.named(key{kind, name})
		switch fits := inNamespace(named, kind, namespace, true); {
		case len(fits) == 1:
			return Result{Found, fits[0]}
		case len(fits) > 1 && index == f.Own && fits[0].Namespace == fits[len(fits)-1].Namespace:
			// kubectl applies them in order, so the last one stays.
			return Result{Found, fits[len(fits)-1]}
		case len(fits) > 1, slices.Contains(f.Unrendered, kind):
			return Result{}
		case elsewhere == nil && (len(named) == 1 || len(named) > 1 && !isOthers):
			elsewhere = named[0]
		}
	}
	var live Result
	if f.Cluster != nil {
		live = f.Cluster.Get(ctx, kind, namespace, name)
	}
	switch {
	case live.Status == Found:
		return live
	case elsewhere != nil:
		return Result{Elsewhere, elsewhere}
	case live.Status == Unknown && len(f.Own.ofKind(kind))+len(f.Given.ofKind(kind)) > 0:
		return Result{Status: NotAmongInputs}
	}
	return live
}

// List implements Inventory. Other linted files are left out: they may be unrelated examples.
func (f *Files) List(ctx context.Context, kind Kind, namespace string) []*manifest.Object {
	for _, index := range [...]*Index{f.Own, f.Given} {
		if objects := inNamespace(index.ofKind(kind), kind, namespace, false); len(objects) > 0 {
			return objects
		}
	}
	if f.Cluster == nil {
		return nil
	}
	return f.Cluster.List(ctx, kind, namespace)
}

// Serves implements Inventory.
func (f *Files) Serves(ctx context.Context, kind Kind) bool {
	return f.Cluster == nil || f.Cluster.Serves(ctx, kind)
}
