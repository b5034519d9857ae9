package manifest

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
)

// Identity says which object a document is. Every field is empty for YAML that is not a manifest.
type Identity struct {
	APIVersion, Kind string
	Namespace, Name  string
	GenerateName     string
}

// Group is the API group: "" for the core group.
func (id Identity) Group() string {
	if group, _, ok := strings.Cut(id.APIVersion, "/"); ok {
		return group
	}
	return ""
}

// DisplayName is the name, or the prefix that the name will be generated from.
func (id Identity) DisplayName() string {
	if id.Name == "" {
		return id.GenerateName
	}
	return id.Name
}

// Span is a range of byte offsets, without its End.
type Span struct{ Start, End int }

// Source is what only an object read from a file has.
type Source struct {
	File string
	// Document is where the object's document lies in the file's Text.
	Document Span
	// Within is the object's place in its document: the root, or an item of a List or an array.
	Within     Path
	Duplicates []Duplicate
	// ReadBeside reads a file by its name from this one's folder, or gives nil. It is nil for a stream.
	ReadBeside func(name string) []byte
}

// Replaced maps the later value of each duplicate to the one that it replaced.
func (s *Source) Replaced() map[*Node]*Node {
	replaced := make(map[*Node]*Node, len(s.Duplicates))
	for _, duplicate := range s.Duplicates {
		replaced[duplicate.Kept] = duplicate.Dropped
	}
	return replaced
}

// Object is one document, as a tree and as JSON. Whichever it was not made from is built on first
// use. An Object never changes and is safe for concurrent use.
type Object struct {
	Identity
	// Source is nil for an object that came from an API server.
	Source *Source

	treeOnce, jsonOnce sync.Once
	tree               *Node
	data               []byte
	decoded            sync.Map
}

// FromTree wraps a tree.
func FromTree(root *Node) *Object {
	metadata := root.Get("metadata")
	return &Object{tree: root, Identity: Identity{
		APIVersion:   root.Get("apiVersion").Str(),
		Kind:         root.Get("kind").Str(),
		Namespace:    metadata.Get("namespace").Str(),
		Name:         metadata.Get("name").Str(),
		GenerateName: metadata.Get("generateName").Str(),
	}}
}

// FromJSON wraps JSON from an API server, which has already said what it is.
func FromJSON(id Identity, data []byte) *Object { return &Object{Identity: id, data: data} }

// SharesFile reports whether both objects were read from one file. The other may be nil.
func (o *Object) SharesFile(other *Object) bool {
	return other != nil && o.Source != nil && other.Source != nil && o.Source.File == other.Source.File
}

// Tree is the object as nodes. JSON that cannot be read gives a null node.
func (o *Object) Tree() *Node {
	o.treeOnce.Do(func() {
		if o.tree != nil {
			return
		}
		var err error
		if o.tree, err = ParseJSON(o.data); err != nil {
			o.tree = &Node{}
		}
	})
	return o.tree
}

// JSON is the object as kubectl would send it.
func (o *Object) JSON() []byte {
	o.jsonOnce.Do(func() {
		if o.data == nil {
			o.data = o.tree.appendJSON(make([]byte, 0, 2048))
		}
	})
	return o.data
}

// Patched returns a copy with the patch applied, and the JSON Patch that does the same.
func (o *Object) Patched(patch Patch) (*Object, []Operation, error) {
	root, operations, err := patch.Apply(o.Tree())
	if err != nil {
		return nil, nil, err
	}
	patched := FromTree(root)
	patched.Source = o.Source
	if patched.Namespace == "" {
		patched.Namespace = o.Namespace
	}
	return patched, operations, nil
}

// Decode reads the object into a new T. Fields that T lacks are ignored.
func Decode[T any](o *Object) (*T, error) {
	value := new(T)
	if err := json.Unmarshal(o.JSON(), value, decodeOptions(o.JSON())); err != nil {
		return nil, fmt.Errorf("decoding %s: %w", o.Kind, err)
	}
	return value, nil
}

// View is Decode for objects that many jobs consult: it decodes once, and all callers share the
// result and must not change it. It returns nil if the object is nil or does not fit T.
func View[T any](o *Object) *T {
	if o == nil {
		return nil
	}
	key := reflect.TypeFor[T]()
	cached, ok := o.decoded.Load(key)
	if !ok {
		value, _ := Decode[T](o)
		cached, _ = o.decoded.LoadOrStore(key, value)
	}
	view, _ := cached.(*T)
	return view
}
