// Package live is the inventory of a running cluster: a Snapshot for one run of a command, and a
// Cache for the webhook. Both only read, and both answer Unknown when a read fails.
package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// versions lists the versions of each API group that rules can read, best first.
var versions = map[string][]string{
	inventory.VolcanoQueue.Group: {"v1beta1"},
	inventory.LocalQueue.Group:   {"v1beta2", "v1beta1"},
}

// errNotServed means that the cluster has no CRD for a kind.
var errNotServed = errors.New("the cluster does not serve this kind")

// numerous reports whether a namespace may hold any number of the kind, most of no concern to us.
// Rules get these by name, and never as a list.
func numerous(kind inventory.Kind) bool {
	return kind == inventory.ConfigMap || kind == inventory.Service
}

// query is one read: of an object, of a list if name is empty, or of the served version.
type query struct {
	kind            inventory.Kind
	namespace, name string
	discovery       bool
}

func newQuery(kind inventory.Kind, namespace, name string) (query, bool) {
	if !kind.Namespaced {
		namespace = ""
	}
	// The name comes from a manifest, and goes into a URL.
	valid := len(name) <= 253 && len(rest.IsValidPathSegmentName(name))+len(rest.IsValidPathSegmentName(namespace)) == 0
	return query{kind: kind, namespace: namespace, name: name}, valid && kind.Namespaced == (namespace != "")
}

// answer holds no objects and no error for an object that is absent.
type answer struct {
	objects []*manifest.Object
	version string
	err     error
}

func (a answer) result() inventory.Result {
	switch {
	case a.err != nil:
		return inventory.Result{Status: inventory.Unknown}
	case len(a.objects) == 0:
		return inventory.Result{Status: inventory.Absent}
	default:
		return inventory.Result{Status: inventory.Found, Object: a.objects[0]}
	}
}

type reader struct{ client *rest.RESTClient }

func newReader(config *rest.Config) (reader, error) {
	config = dynamic.ConfigFor(config)
	// The API server's own fairness limits us; a client-side limit would stall admission in a burst.
	config.QPS, config.RateLimiter = -1, nil
	config.WarningHandlerWithContext = rest.NoWarnings{}
	client, err := rest.UnversionedRESTClientFor(config)
	return reader{client}, err
}

func (r reader) request(group, version string) *rest.Request {
	if group == "" {
		return r.client.Get().AbsPath("api", version)
	}
	return r.client.Get().AbsPath("apis", group, version)
}

func fetch[T any](ctx context.Context, request *rest.Request) (value T, err error) {
	response := request.Do(ctx)
	if err := response.Error(); err != nil {
		return value, err
	}
	body, _ := response.Raw()
	return value, json.Unmarshal(body, &value, manifest.Lenient)
}

// read answers a query. It is told the version to read in, unless the query is for that.
func (r reader) read(ctx context.Context, q query, version string) answer {
	if q.discovery {
		return r.discover(ctx, q.kind)
	}
	if q.name != "" {
		return get(ctx, r.resource(q, version).Name(q.name), q.kind, version)
	}
	var a answer
	for page, err := range r.pages(ctx, q, version) {
		if err != nil {
			return answer{err: err}
		}
		a.objects = append(a.objects, page...)
	}
	return a
}

func (r reader) resource(q query, version string) *rest.Request {
	return r.request(q.kind.Group, version).NamespaceIfScoped(q.namespace, q.namespace != "").Resource(q.kind.Resource)
}

func get(ctx context.Context, request *rest.Request, kind inventory.Kind, version string) answer {
	body, err := fetch[jsontext.Value](ctx, request)
	switch {
	case err == nil:
		return answer{objects: []*manifest.Object{wrap(kind, version, body)}}
	// A bare 404 comes from a CRD that has just been removed, or from a proxy, and proves nothing.
	case apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err):
		return answer{}
	default:
		return answer{err: err}
	}
}

func (r reader) discover(ctx context.Context, kind inventory.Kind) answer {
	for _, version := range versions[kind.Group] {
		served, err := fetch[metav1.APIResourceList](ctx, r.request(kind.Group, version))
		if err != nil && !apierrors.IsNotFound(err) {
			return answer{err: err}
		}
		if slices.ContainsFunc(served.APIResources, func(resource metav1.APIResource) bool { return resource.Name == kind.Resource }) {
			return answer{version: version}
		}
	}
	return answer{err: errNotServed}
}

func wrap(kind inventory.Kind, version string, data []byte) *manifest.Object {
	var outline struct {
		Kind     string `json:"kind"`
		Metadata struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"metadata"`
	}
	_ = json.Unmarshal(data, &outline, manifest.Lenient) // The API server has checked both.
	id := manifest.Identity{
		APIVersion: schema.GroupVersion{Group: kind.Group, Version: version}.String(), Kind: kind.Name,
		Namespace: outline.Metadata.Namespace, Name: outline.Metadata.Name,
	}
	// The items in a list of a built-in kind do not say what they are.
	if outline.Kind == "" && id.Name != "" {
		data = fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,%s`, id.APIVersion, id.Kind, data[1:])
	}
	return manifest.FromJSON(id, data)
}

// asker is an Inventory built on a function that reads, or recalls, one query.
type asker func(ctx context.Context, q query, version string) answer

func (ask asker) version(ctx context.Context, kind inventory.Kind) answer {
	if kind.Group == "" {
		return answer{version: "v1"}
	}
	return ask(ctx, query{kind: kind, discovery: true}, "")
}

func (ask asker) objects(ctx context.Context, kind inventory.Kind, namespace, name string) answer {
	q, valid := newQuery(kind, namespace, name)
	if !valid {
		return answer{err: errors.ErrUnsupported}
	}
	served := ask.version(ctx, kind)
	if served.err != nil {
		return served
	}
	return ask(ctx, q, served.version)
}

// Get implements inventory.Inventory.
func (ask asker) Get(ctx context.Context, kind inventory.Kind, namespace, name string) inventory.Result {
	if name == "" {
		return inventory.Result{Status: inventory.Unknown}
	}
	return ask.objects(ctx, kind, namespace, name).result()
}

// List implements inventory.Inventory.
func (ask asker) List(ctx context.Context, kind inventory.Kind, namespace string) []*manifest.Object {
	if numerous(kind) {
		return nil
	}
	// Callers share the answer, so none may append in place.
	return slices.Clip(ask.objects(ctx, kind, namespace, "").objects)
}

// Serves implements inventory.Inventory.
func (ask asker) Serves(ctx context.Context, kind inventory.Kind) bool {
	return !errors.Is(ask.version(ctx, kind).err, errNotServed)
}
