package lint

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// holder is a file that holds inventory, where any job's finding may land.
type holder struct {
	objects []*manifest.Object
	// target is the file's path with links followed.
	target string
	// source reads the file again when it is first needed, which for most is never.
	source      func() *source
	hasComments bool
}

// holderOf parses only the documents that may be inventory, and returns nil if none is.
func holderOf(in Input) *holder {
	file := manifest.LoadOnly(in.Name, in.read().Data, namesInventoryKind)
	objects := rendered(file.Objects)
	if len(objects) == 0 {
		return nil
	}
	target, _ := filepath.EvalSymlinks(absolute(in.Name)) // A stream has none.
	return &holder{
		objects: objects, target: cmp.Or(target, in.Name), hasComments: bytes.Contains(file.Text, []byte(ignorePrefix)),
		source: sync.OnceValue(func() *source { return newSource(in.Name, manifest.Text(in.read().Data)) }),
	}
}

func (r *run) index(inputs []Input) *inventory.Index {
	index, indexed := &inventory.Index{}, make(map[string]bool)
	for i, h := range parallel.Map(inputs, holderOf) {
		if h == nil {
			continue
		}
		r.holders[inputs[i].Name] = h
		// A file that goes by two names must not make its objects ambiguous.
		if !indexed[h.target] {
			indexed[h.target] = true
			index.Add(h.objects...)
		}
	}
	return index
}

func rendered(objects []*manifest.Object) []*manifest.Object {
	return slices.DeleteFunc(slices.Clone(objects), func(object *manifest.Object) bool {
		if _, isInventory := inventory.KindOf(object.Identity); !isInventory {
			return true
		}
		_, isTemplate := templateOf(object)
		return isTemplate
	})
}

func namesInventoryKind(text []byte) bool {
	for {
		_, rest, found := bytes.Cut(text, []byte("kind"))
		if !found {
			return false
		}
		text = bytes.TrimLeft(rest, "\"': \t\r\n")
		if slices.ContainsFunc(inventory.Kinds, func(kind inventory.Kind) bool { return bytes.HasPrefix(text, []byte(kind.Name)) }) {
			return true
		}
	}
}

func (r *run) inventoryFor(file *manifest.File) *inventory.Files {
	files := &inventory.Files{Own: &inventory.Index{}, Given: r.given, Others: r.others, Cluster: r.Cluster}
	for _, object := range file.Objects {
		// The index also learns, from the objects that are no inventory, which ConfigMaps are in use.
		if kind, isInventory := inventory.KindOf(object.Identity); !isInventory {
			files.Own.Add(object)
		} else if _, isTemplate := templateOf(object); !isTemplate {
			files.Own.Add(object)
		} else if !slices.Contains(files.Unrendered, kind) {
			files.Unrendered = append(files.Unrendered, kind)
		}
	}
	return files
}

func (r *run) isLinted(name string) bool { return r.linted[absolute(name)] != "" }

// watched notes whether a look-up found an object in one of the linted files.
type watched struct {
	inventory.Inventory
	run     *run
	touched bool
}

func (w *watched) Get(ctx context.Context, kind inventory.Kind, namespace, name string) inventory.Result {
	result := w.Inventory.Get(ctx, kind, namespace, name)
	if object := result.Object; object != nil && object.Source != nil && w.run.isLinted(object.Source.File) {
		w.touched = true
	}
	return result
}

// checkDependants reports what the linted files do to the jobs in inventory files, since a hook is
// given only the files that changed. Those jobs' own faults are not this run's business.
func (r *run) checkDependants(ctx context.Context, inputs []Input) []report.Finding {
	if !slices.ContainsFunc(inputs, func(in Input) bool { return r.holders[in.Name] != nil }) {
		return nil
	}
	return slices.Concat(parallel.Map(r.consulted, func(in Input) []report.Finding {
		if r.isLinted(in.Name) || r.patches.isPatch(in.Name) {
			return nil
		}
		c := r.newCheck(manifest.Load(in.Name, in.Data))
		files := r.inventoryFor(c.file)
		for _, object := range c.file.Objects {
			if _, isTemplate := templateOf(object); isTemplate {
				continue
			}
			view := &watched{Inventory: files, run: r}
			together, _ := r.Engine.Validate(ctx, engine.Input{Object: object, Inventory: view})
			if !view.touched {
				continue
			}
			alone, _ := r.Engine.Validate(ctx, engine.Input{Object: object, Inventory: &inventory.Files{Own: files.Own, Unrendered: files.Unrendered}})
			for _, f := range together.Findings {
				if !slices.ContainsFunc(alone.Findings, func(own *rule.Finding) bool { return own.Rule == f.Rule && own.Message == f.Message }) {
					f.Fix = nil
					c.add(f, object)
				}
			}
		}
		return c.findings
	})...)
}
