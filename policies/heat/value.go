package heat

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// value is a node with its path. The node is nil where the template has none.
type value struct {
	*manifest.Node
	path manifest.Path
}

func (v value) get(keys ...string) value { return value{v.Get(keys...), v.path.Field(keys...)} }

// either is the first of two fields that is given, for a property that has an older name.
func (v value) either(key, older string) value {
	if v.get(key).given() {
		return v.get(key)
	}
	return v.get(older)
}

func (v value) item(i int) value {
	if i >= len(v.Items()) {
		return value{nil, v.path.Index(i)}
	}
	return value{v.Children[i], v.path.Index(i)}
}

func (v value) items() []value {
	items := make([]value, len(v.Items()))
	for i := range items {
		items[i] = v.item(i)
	}
	return items
}

func (v value) members() []value {
	members := make([]value, len(v.Members()))
	for i, member := range v.Members() {
		members[i] = value{member, v.path.Field(member.Key)}
	}
	return members
}

func (v value) children() []value { return append(v.members(), v.items()...) }

func (v value) keys() []string {
	keys := make([]string, len(v.Members()))
	for i, member := range v.Members() {
		keys[i] = member.Key
	}
	return keys
}

// first is the name in an argument that is either a name or a list that starts with one.
func (v value) first() value {
	if v.Is(manifest.List) {
		return v.item(0)
	}
	return v
}

func (v value) given() bool  { return v.Node != nil && v.Kind != manifest.Null }
func (v value) scalar() bool { return v.given() && v.Kind <= manifest.String }

// empty is what Python takes as false.
func (v value) empty() bool {
	return !v.given() || len(v.Children) == 0 && v.Text == "" || v.Kind != manifest.String && (v.Literal() == "false" || v.Literal() == "0")
}

// text is a scalar as Python prints it, which is how it reaches a string.
func (v value) text() string {
	switch literal := v.Literal(); {
	case !v.scalar():
		return ""
	case v.Kind == manifest.Bool:
		return strings.ToUpper(literal[:1]) + literal[1:]
	case v.Kind == manifest.Float && !strings.ContainsAny(literal, ".e"):
		return literal + ".0"
	default:
		return literal
	}
}

// number reads a scalar as Heat does, quoted or not.
func (v value) number() (float64, bool) {
	if v.Is(manifest.Bool) {
		return map[string]float64{"true": 1}[v.Literal()], true
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(v.text()), "_", ""), 64)
	return number, err == nil
}

// boolean reads a scalar as a boolean parameter or property does.
func (v value) boolean() (truth, ok bool) {
	word := strings.ToLower(strings.TrimSpace(v.text()))
	truth = slices.Contains([]string{"1", "t", "true", "on", "y", "yes"}, word)
	return truth, truth || slices.Contains([]string{"0", "f", "false", "off", "n", "no"}, word)
}

// walk visits v and all that is under it.
func (v value) walk(visit func(value)) {
	if v.Node == nil {
		return
	}
	visit(v)
	for _, child := range v.children() {
		child.walk(visit)
	}
}

// expect reports a value that is written, but as another kind.
func expect(p *rule.Pass, v value, kind manifest.Kind, what string) bool {
	if v.Node != nil && v.Kind != kind {
		p.Reportf(v.path, "%s must be %s, not %s", what, kind, v.Kind)
	}
	return v.Is(kind)
}

// reportUnknownKeys returns its findings, so that the caller can grade them and need not also
// report a misspelt key as missing.
func reportUnknownKeys(p *rule.Pass, v value, what string, known []string) []*rule.Finding {
	var findings []*rule.Finding
	for _, member := range v.members() {
		if !slices.Contains(known, member.Key) {
			findings = append(findings, p.Reportf(member.path, "%s has no key %.60q%s", what, member.Key, suggest.Hint(member.Key, known)).AtKey())
		}
	}
	return findings
}
