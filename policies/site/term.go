package site

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// termOf converts a tree directly, with no trip through JSON or Go maps.
func termOf(node *manifest.Node) *ast.Term {
	if node == nil {
		return ast.InternedNullTerm
	}
	switch node.Kind {
	case manifest.Map:
		object := ast.NewObjectWithCapacity(len(node.Children))
		for _, member := range node.Children {
			object.Insert(stringTerm(member.Key), termOf(member))
		}
		return ast.NewTerm(object)
	case manifest.List:
		items := make([]*ast.Term, len(node.Children))
		for i, item := range node.Children {
			items[i] = termOf(item)
		}
		return ast.ArrayTerm(items...)
	case manifest.Null:
		return ast.InternedNullTerm
	case manifest.Bool:
		return ast.InternedTerm(node.Literal() == "true")
	case manifest.Int, manifest.Float:
		// JSON has no .inf or .nan, so those stay text.
		if literal := node.Literal(); node.Kind == manifest.Int || jsontext.Value(literal).IsValid() {
			return ast.NewTerm(ast.Number(literal))
		}
	}
	return stringTerm(node.Text)
}

func stringTerm(text string) *ast.Term { return ast.StringTerm(text) }

func numberTerm(number float64) *ast.Term {
	return ast.NewTerm(ast.Number(strconv.FormatFloat(number, 'f', -1, 64)))
}

func field(key string, value *ast.Term) [2]*ast.Term { return ast.Item(stringTerm(key), value) }

// pathTerm is a path as Rego's walk and object.get write one: a list of keys and indexes.
func pathTerm(path manifest.Path) *ast.Term {
	var steps []*ast.Term
	for step := range path.Steps() {
		if step.IsIndex {
			steps = append(steps, ast.InternedTerm(step.Index))
		} else {
			steps = append(steps, stringTerm(step.Key))
		}
	}
	return ast.ArrayTerm(steps...)
}

// find returns the value at a path, or nil. Like the two below, it accepts a nil term.
func find(term *ast.Term, path manifest.Path) *ast.Term {
	for step := range path.Steps() {
		if !step.IsIndex {
			term = member(term, step.Key)
		} else if list := items(term); step.Index < len(list) {
			term = list[step.Index]
		} else {
			return nil
		}
	}
	return term
}

// member returns the value of an object's key, or nil.
func member(term *ast.Term, key string) *ast.Term {
	if term == nil {
		return nil
	}
	if object, ok := term.Value.(ast.Object); ok {
		return object.Get(stringTerm(key))
	}
	return nil
}

// items returns the elements of a set or a list, and nil for anything else.
func items(term *ast.Term) []*ast.Term {
	if term == nil {
		return nil
	}
	switch collection := term.Value.(type) {
	case ast.Set:
		return collection.Slice()
	case *ast.Array:
		elements := make([]*ast.Term, collection.Len())
		for i := range elements {
			elements[i] = collection.Elem(i)
		}
		return elements
	default:
		return nil
	}
}

// textOf returns the value of a string, and "" for anything else.
func textOf(term *ast.Term) string {
	if term == nil {
		return ""
	}
	text, _ := term.Value.(ast.String)
	return string(text)
}
