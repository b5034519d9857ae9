package schema

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// walker compares one document with the shape of its kind.
type walker struct {
	kind *kind
	// trail leads from the root to the current value. No Kubernetes type nests deeper.
	trail [24]frame
	depth int
	found slips
}

type frame struct {
	node  *manifest.Node
	shape *shape
	// index is the node's place among its siblings.
	index int
}

func walk(k *kind, root *manifest.Node) slips {
	w := walker{kind: k, depth: -1}
	w.visit(frame{node: root, shape: shapeOf(k.goType())}, nil)
	w.checkMetadata(root)
	if k.job == workload.BatchJob {
		w.checkJobRestartPolicy(root)
	}
	return w.found
}

func (w *walker) visit(f frame, limits *bounds) {
	w.depth++
	w.trail[w.depth] = f
	switch node, form := f.node, f.shape.form; {
	case form == anyForm:
	case node.Kind == manifest.Null:
		w.checkNull()
	case form == structForm && node.Kind == manifest.Map:
		w.visitFields(node, f.shape)
	case form == mapForm && node.Kind == manifest.Map, form == listForm && node.Kind == manifest.List:
		for i, child := range node.Children {
			w.visit(frame{child, f.shape.element, i}, limits)
		}
		if limits != nil && len(node.Children) < limits.minItems {
			w.reportf(invalidValue, w.path(), "%s is empty", w.name()).Helpf("list at least one")
		}
	case w.checkType(node, f.shape) && limits != nil:
		w.checkBounds(node, limits)
	}
	w.depth--
}

func (w *walker) visitFields(node *manifest.Node, s *shape) {
	l := s.layout()
	pruned := w.kind.exact && w.depth > 1 && s.isObjectMeta()
	for i, member := range node.Children {
		switch f := l.fields[member.Key]; {
		case f == nil:
			w.reportUnknown(member, l)
		case pruned && !slices.Contains(embeddedMetadata, member.Key):
			w.reportPrunedMetadata(member)
		default:
			w.visit(frame{member, f.shape, i}, f.bounds)
			if f.key != nil && f.key.by&w.kind.checks != 0 && len(member.Items()) > 1 {
				w.checkUnique(member, f.key)
			}
		}
	}
	w.checkRequired(node, l)
}

func (w *walker) checkNull() {
	if w.depth == 0 {
		return
	}
	switch parent := w.trail[w.depth-1]; {
	case parent.shape.form == listForm && (w.kind.checks == byCRD || parent.shape.element.form == structForm && len(parent.shape.element.layout().required) > 0):
		finding := w.reportf(wrongType, w.path(), "%s is empty, but must be %s", w.name(), parent.shape.element.form).
			Helpf(`remove the stray "-", or give the item a value`)
		if parent.shape.element.form != structForm {
			finding.As(w.unlessReencoded())
		}
	case w.kind.job == workload.VolcanoJob && w.depth == 3 && parent.node.Key == "plugins":
		w.reportNullPlugin()
	}
}

// unlessReencoded is the severity of a slip that does not survive being decoded and encoded again.
func (w *walker) unlessReencoded() rule.Severity {
	if w.kind.reencoded {
		return rule.Warning
	}
	return rule.Error
}

func (w *walker) path() manifest.Path { return w.pathAt(w.depth) }

func (w *walker) pathAt(depth int) manifest.Path {
	path := manifest.Root
	for i := 1; i <= depth; i++ {
		if w.trail[i-1].node.Kind == manifest.List {
			path = path.Index(w.trail[i].index)
		} else {
			path = path.Field(w.trail[i].node.Key)
		}
	}
	return path
}

// name is what a message calls the current value: "replicas", or "args[2]".
func (w *walker) name() string {
	switch current := w.trail[w.depth]; {
	case w.depth == 0:
		return "the object"
	case w.trail[w.depth-1].node.Kind == manifest.List:
		return w.trail[w.depth-1].node.Key + "[" + strconv.Itoa(current.index) + "]"
	default:
		return current.node.Key
	}
}

func (w *walker) reportf(about topic, path manifest.Path, format string, args ...any) *slip {
	s := newSlip(about, path, format, args...)
	w.found = append(w.found, s)
	return s
}

func newSlip(about topic, path manifest.Path, format string, args ...any) *slip {
	return &slip{topic: about, Finding: rule.Finding{Severity: rule.Error, Path: path, Message: fmt.Sprintf(format, args...)}}
}
