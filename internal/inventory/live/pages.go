package live

import (
	"context"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Jobs yields the jobs of a kind a page at a time: those in a namespace, those in all if it is "",
// or the one that is named.
func (s *Snapshot) Jobs(ctx context.Context, api *workload.API, namespace, name string) iter.Seq2[[]*manifest.Object, error] {
	group, version, _ := strings.Cut(api.APIVersion, "/")
	q := query{kind: inventory.Kind{Group: group, Name: api.KindName, Resource: api.Resource, Namespaced: true}, namespace: namespace}
	if name == "" {
		return s.reader.pages(ctx, q, version)
	}
	return func(yield func([]*manifest.Object, error) bool) {
		if body, err := fetch[jsontext.Value](ctx, s.reader.resource(q, version).Name(name)); err != nil {
			yield(nil, err)
		} else {
			yield([]*manifest.Object{wrap(q.kind, version, body)}, nil)
		}
	}
}

func (r reader) pages(ctx context.Context, q query, version string) iter.Seq2[[]*manifest.Object, error] {
	return func(yield func([]*manifest.Object, error) bool) {
		for next := ""; ; {
			page, err := fetch[struct {
				Metadata metav1.ListMeta  `json:"metadata"`
				Items    []jsontext.Value `json:"items"`
			}](ctx, r.resource(q, version).Param("limit", "500").Param("continue", next))
			objects := parallel.Map(page.Items, func(item jsontext.Value) *manifest.Object { return wrap(q.kind, version, item) })
			if next = page.Metadata.Continue; !yield(objects, err) || err != nil || next == "" {
				return
			}
		}
	}
}
