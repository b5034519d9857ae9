package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

const (
	// getsBeforeList is how many objects of a kind are read from a namespace one by one, before it
	// is taken to be cheaper to read them all.
	getsBeforeList = 16
	readTimeout    = 30 * time.Second
)

// Snapshot is an inventory that asks the cluster each question at most once. It is safe for concurrent use.
type Snapshot struct {
	asker
	reader    reader
	namespace string

	mu      sync.Mutex
	answers map[query]answer
	scopes  map[query]*scope
	gaps    []Gap
	// unreachable ends all reading, so that a dead cluster costs one time-out and not thousands.
	unreachable error
}

// scope is what is known of one kind in one namespace.
type scope struct {
	gets      int
	listed    map[string]*manifest.Object
	forbidden error
}

// Gap is a kind that rules asked for and that could not be read, so their checks were not made.
type Gap struct {
	Kind inventory.Kind
	// Err is why the first read failed.
	Err error
}

// NotServed reports whether the cluster has no CRD for the kind.
func (g Gap) NotServed() bool { return errors.Is(g.Err, errNotServed) }

// Forbidden reports whether the user may not read the kind, in at least one namespace.
func (g Gap) Forbidden() bool { return apierrors.IsForbidden(g.Err) }

// String is a note for the user.
func (g Gap) String() string {
	switch {
	case g.NotServed():
		return fmt.Sprintf("the cluster does not serve %s.%s, so the checks that need them were not made", g.Kind.Resource, g.Kind.Group)
	case g.Forbidden():
		return fmt.Sprintf("you may not read %s, so the checks that need them were not made", g.Kind.Resource)
	default:
		return fmt.Sprintf("%s could not be read, so the checks that need them were not made: %v", g.Kind.Resource, g.Err)
	}
}

// NewSnapshot connects to a cluster, and fails if it does not answer. An object that names no
// namespace is taken to be in the given one, as kubectl would take it.
func NewSnapshot(ctx context.Context, config *rest.Config, namespace string) (*Snapshot, error) {
	reader, err := newReader(config)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	if err := reader.client.Get().AbsPath("api").Do(ctx).Error(); err != nil {
		return nil, fmt.Errorf("reaching the cluster: %w", err)
	}
	s := &Snapshot{reader: reader, namespace: cmp.Or(namespace, "default"), answers: make(map[query]answer), scopes: make(map[query]*scope)}
	s.asker = s.ask
	return s, nil
}

// Get implements inventory.Inventory.
func (s *Snapshot) Get(ctx context.Context, kind inventory.Kind, namespace, name string) inventory.Result {
	return s.asker.Get(ctx, kind, cmp.Or(namespace, s.namespace), name)
}

// List implements inventory.Inventory.
func (s *Snapshot) List(ctx context.Context, kind inventory.Kind, namespace string) []*manifest.Object {
	return s.asker.List(ctx, kind, cmp.Or(namespace, s.namespace))
}

// Gaps returns the kinds that could not be read so far, by name.
func (s *Snapshot) Gaps() []Gap {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(slices.Values(s.gaps), func(a, b Gap) int { return cmp.Compare(a.Kind.Name, b.Kind.Name) })
}

func (s *Snapshot) ask(ctx context.Context, q query, version string) answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	read := s.once
	if q.name != "" {
		read = s.named
	}
	a := read(ctx, q, version)
	if a.err != nil && !slices.ContainsFunc(s.gaps, func(gap Gap) bool { return gap.Kind == q.kind }) {
		s.gaps = append(s.gaps, Gap{q.kind, a.err})
	}
	return a
}

func (s *Snapshot) named(ctx context.Context, q query, version string) answer {
	if a, ok := s.answers[q]; ok {
		return a
	}
	all := query{kind: q.kind, namespace: q.namespace}
	if s.scopes[all] == nil {
		s.scopes[all] = &scope{}
	}
	known := s.scopes[all]
	if known.gets++; known.gets == getsBeforeList+1 {
		if list := s.once(ctx, all, version); list.err == nil {
			known.listed = make(map[string]*manifest.Object, len(list.objects))
			for _, object := range list.objects {
				known.listed[object.Name] = object
			}
		}
	}
	switch object := known.listed[q.name]; {
	case object != nil:
		return answer{objects: []*manifest.Object{object}}
	case known.listed != nil:
		return answer{}
	// RBAC may grant single names, so one refusal does not speak for the rest.
	case known.forbidden != nil && known.gets > getsBeforeList:
		return answer{err: known.forbidden}
	}
	a := s.once(ctx, q, version)
	if apierrors.IsForbidden(a.err) {
		known.forbidden = a.err
	}
	return a
}

func (s *Snapshot) once(ctx context.Context, q query, version string) answer {
	if a, ok := s.answers[q]; ok {
		return a
	}
	if s.unreachable != nil {
		return answer{err: s.unreachable}
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	a := s.reader.read(ctx, q, version)
	if _, answered := errors.AsType[*apierrors.StatusError](a.err); a.err != nil && !answered && !errors.Is(a.err, errNotServed) {
		s.unreachable = a.err
	}
	s.answers[q] = a
	return a
}
