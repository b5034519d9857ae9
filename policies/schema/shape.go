package schema

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// form is the sort of value that a field takes.
type form uint8

const (
	anyForm form = iota
	stringForm
	boolForm
	intForm
	intOrStringForm
	quantityForm
	timeForm
	durationForm
	base64Form
	listForm
	mapForm
	structForm
)

func (f form) String() string {
	return [...]string{
		"any value", "a string", "true or false", "an integer", "an integer or a string", "a quantity",
		"a timestamp", "a duration", "base64 text", "a list", "a map", "a map",
	}[f]
}

// shape is what a Go type asks of a value.
type shape struct {
	form   form
	goType reflect.Type
	// element is the shape of a list's items or a map's values.
	element *shape
	// layout is set for a struct. It is built on first use, since a manifest reaches few of the types.
	layout func() *layout
}

type layout struct {
	fields   map[string]*field
	names    []string
	required []*field
	// partial marks a struct of our own, which holds only the fields that rules read.
	partial bool
}

type field struct {
	name  string
	shape *shape
	// required says which servers refuse an object without the field.
	required enforcer
	bounds   *bounds
	key      *listKey
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	cached, ok := shapes.Load(t)
	if !ok {
		s := &shape{form: formOf(t), goType: t}
		switch s.form {
		case listForm, mapForm:
			s.element = shapeOf(t.Elem())
		case structForm:
			s.layout = sync.OnceValue(func() *layout { return layoutOf(t) })
		}
		cached, _ = shapes.LoadOrStore(t, s)
	}
	s, _ := cached.(*shape)
	return s
}

func formOf(t reflect.Type) form {
	switch t {
	case reflect.TypeFor[resource.Quantity]():
		return quantityForm
	case reflect.TypeFor[intstr.IntOrString]():
		return intOrStringForm
	case reflect.TypeFor[metav1.Time]():
		return timeForm
	case reflect.TypeFor[metav1.Duration]():
		return durationForm
	case reflect.TypeFor[[]byte]():
		return base64Form
	case reflect.TypeFor[metav1.FieldsV1](), reflect.TypeFor[unchecked]():
		return anyForm
	}
	switch t.Kind() {
	case reflect.String:
		return stringForm
	case reflect.Bool:
		return boolForm
	case reflect.Int, reflect.Int32, reflect.Int64:
		return intForm
	case reflect.Slice:
		return listForm
	case reflect.Map:
		return mapForm
	case reflect.Struct:
		return structForm
	default:
		return anyForm
	}
}

// unchecked is the type of a field that may hold anything.
type unchecked struct{}

// workloadReference is in the pods of Kubernetes 1.35, and of no later version.
type workloadReference struct {
	Name               string `json:"name"`
	PodGroup           string `json:"podGroup"`
	PodGroupReplicaKey string `json:"podGroupReplicaKey"`
}

func layoutOf(t reflect.Type) *layout {
	l := &layout{
		fields:  make(map[string]*field),
		partial: t.Name() == "" || t.PkgPath() == reflect.TypeFor[workload.Workload]().PkgPath(),
	}
	l.addFields(t)
	if t == reflect.TypeFor[corev1.PodSpec]() {
		l.add(&field{name: "workloadRef", shape: shapeOf(reflect.TypeFor[workloadReference]())})
	}
	return l
}

func (l *layout) addFields(t reflect.Type) {
	for member := range t.Fields() {
		switch name, _, _ := strings.Cut(member.Tag.Get("json"), ","); {
		case name == "" && member.Anonymous:
			l.addFields(member.Type)
		case name != "" && name != "-":
			l.add(&field{name: name, shape: shapeOf(member.Type)})
		}
	}
	l.addConstraints(t.String())
}

func (l *layout) add(f *field) {
	l.fields[f.name], l.names = f, append(l.names, f.name)
}

// could reports whether a value is of about the right sort, to tell a likely home for it from a namesake.
func (s *shape) could(value *manifest.Node) bool {
	switch {
	case s.form == anyForm || value.Kind == manifest.Null:
		return true
	case s.form == listForm:
		return value.Kind == manifest.List
	case s.form == structForm && len(value.Members()) > 0:
		return slices.ContainsFunc(value.Children, func(member *manifest.Node) bool { return s.layout().fields[member.Key] != nil })
	case s.form >= mapForm:
		return value.Kind == manifest.Map
	default:
		return value.Kind <= manifest.String
	}
}

func (s *shape) isObjectMeta() bool { return s.goType == reflect.TypeFor[metav1.ObjectMeta]() }
