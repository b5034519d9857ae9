package heat

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// The resource types that rules know.
const (
	groupType      = "OS::Heat::ResourceGroup"
	waitType       = "OS::Heat::WaitCondition"
	handleType     = "OS::Heat::WaitConditionHandle"
	serverType     = "OS::Nova::Server"
	keyPairType    = "OS::Nova::KeyPair"
	netType        = "OS::Neutron::Net"
	subnetType     = "OS::Neutron::Subnet"
	portType       = "OS::Neutron::Port"
	secGroupType   = "OS::Neutron::SecurityGroup"
	secRuleType    = "OS::Neutron::SecurityGroupRule"
	attachmentType = "OS::Cinder::VolumeAttachment"
)

// memberKeys names the property in which each kind of group defines its members.
var memberKeys = map[string]string{groupType: "resource_def", "OS::Heat::AutoScalingGroup": "resource"}

// stage is how far Heat takes a part of a template, given the parameters' defaults.
type stage uint8

const (
	// skipped is a branch that is not taken, or may not be.
	skipped stage = iota
	// parsed is a resource that is switched off, or may be.
	parsed
	// validated is what Heat checks but need not evaluate, such as metadata.
	validated
	// resolved is what Heat evaluates.
	resolved
)

// severity grades a fault that Heat finds at a given stage.
func (s stage) severity(foundAt stage) rule.Severity {
	if s >= foundAt {
		return rule.Error
	}
	return rule.Warning
}

// template is the model that the rules share.
type template struct {
	root       value
	version    string
	parameters map[string]value
	conditions map[string]value
	named      map[string]*resource
	// resources holds the named resources in order, each followed by its members if it is a group.
	resources []*resource
	calls     []*call
	callAt    map[*manifest.Node]*call
	// data holds the maps that stand where a function could, and are none; bar those in conditions.
	data []value
	// tests holds each place where a condition is expected.
	tests []test
	// truths has an entry for each condition that was evaluated.
	truths map[string]truth
}

// resource is a named resource, or the definition of a group's members.
type resource struct {
	value
	name, kind string
	// properties has no node if a function computes them.
	properties value
	stage      stage
	// top is the named resource that holds this one, or itself.
	top *resource
	// group and member link a group to the definition of its members.
	group, member *resource
	// needs and users are the edges of the dependency graph, on named resources.
	needs []edge
	users []*resource
}

// call is a use of a function.
type call struct {
	name string
	args value
	site
}

// site is where a value stands.
type site struct {
	stage stage
	// owner is the named resource that depends on what is referred to here, if any does.
	owner *resource
	// outer is the call whose arguments hold the value.
	outer       *call
	inCondition bool
}

func parse(root *manifest.Node) *template {
	t := &template{
		root: value{Node: root}, version: versionOf(root.Get(manifest.HeatVersionKey).Str()),
		named: map[string]*resource{}, callAt: map[*manifest.Node]*call{}, truths: map[string]truth{},
	}
	t.parameters, t.conditions = byKey(t.root.get("parameters")), byKey(t.root.get("conditions"))
	for _, definition := range t.root.get("resources").members() {
		t.readResource(definition)
	}
	for _, output := range t.root.get("outputs").members() {
		at := site{stage: resolved}
		if t.guard(output.get("condition"), at) != yes {
			at.stage = skipped
		}
		t.read(output.get("value"), at)
	}
	t.readConditions()
	t.link()
	return t
}

func byKey(section value) map[string]value {
	index := make(map[string]value)
	for _, member := range section.members() {
		index[member.Key] = member
	}
	return index
}

func (t *template) readResource(definition value) {
	r := &resource{value: definition, name: definition.Key, stage: resolved}
	r.top, t.named[r.name] = r, r
	switch {
	case t.guard(definition.get("condition"), site{stage: resolved}) != yes:
		r.stage = parsed
	case definition.Get("external_id") != nil:
		r.stage = parsed
	case definition.Get("type").Str() == "OS::Heat::None":
		r.stage = validated
	}
	t.read(definition.get("properties"), site{stage: r.stage, owner: r})
	t.read(definition.get("metadata"), site{stage: min(r.stage, validated), owner: r})
	for _, key := range []string{"update_policy", "deletion_policy", "external_id"} {
		t.read(definition.get(key), site{stage: min(r.stage, validated)})
	}
	for {
		r.kind = r.Get("type").Str()
		if r.properties = r.get("properties"); t.computed(r.properties) {
			r.properties.Node = nil
		}
		t.resources = append(t.resources, r)
		key, isGroup := memberKeys[r.kind]
		if !isGroup || !r.properties.get(key).Is(manifest.Map) {
			return
		}
		member := &resource{value: r.properties.get(key), name: r.name, stage: r.stage, top: r.top, group: r}
		if count := r.properties.get("count"); count.given() && t.orDefault(count).text() == "0" {
			member.stage = min(r.stage, parsed)
		}
		r.member, r = member, member
	}
}

// read records the calls under a value.
func (t *template) read(v value, at site) {
	if name, args := t.function(v, at.inCondition); name != "" {
		c := &call{name, args, at}
		t.calls, t.callAt[v.Node], at.outer = append(t.calls, c), c, c
		t.readArguments(c, at)
		return
	}
	if v.Is(manifest.Map) && !at.inCondition {
		t.data = append(t.data, v)
	}
	for _, child := range v.children() {
		t.read(child, at)
	}
}

func (t *template) readArguments(c *call, at site) {
	switch c.name {
	case "if":
		holds := t.guard(c.args.item(0), at)
		for i, takenIf := range []truth{yes, no} {
			branch := at
			if holds != takenIf {
				branch.stage = skipped
			}
			t.read(c.args.item(i+1), branch)
		}
	case "not":
		t.readTest(c.args, at)
	case "and", "or":
		for _, operand := range c.args.items() {
			t.readTest(operand, at)
			// Heat stops at the first operand that settles the answer.
			if at.stage == resolved && t.evaluate(operand) != truthOf(c.name == "and") {
				at.stage = validated
			}
		}
	default:
		t.read(c.args, at)
	}
}

// function tells a call from data: it is a map whose only key the template's version knows.
func (t *template) function(v value, inCondition bool) (name string, args value) {
	if len(v.Members()) != 1 {
		return "", value{}
	}
	name = v.Children[0].Key
	if f, known := functions[name]; !known || f.since > t.version || f.onlyInConditions && !inCondition {
		return "", value{}
	}
	return name, v.get(name)
}

func (t *template) computed(v value) bool { return t.callAt[v.Node] != nil }

// argument is the argument of v, if v is a call of that function.
func (t *template) argument(v value, function string) value {
	if name, args := t.function(v, false); name == function {
		return args
	}
	return value{}
}

// parameter is the declaration of the parameter that v is the whole value of.
func (t *template) parameter(v value) value { return t.parameters[t.argument(v, "get_param").Str()] }

// orDefault is v, or the default of the parameter that it stands for, at v's path.
func (t *template) orDefault(v value) value {
	if fallback := t.parameter(v).get("default"); fallback.given() {
		v.Node = fallback.Node
	}
	return v
}

// referent is the resource that v is a get_resource of, or nil.
func (t *template) referent(v value) *resource { return t.named[t.argument(v, "get_resource").Str()] }

func (t *template) ofType(kind string) []*resource {
	return slices.DeleteFunc(slices.Clone(t.resources), func(r *resource) bool { return r.kind != kind })
}

// indexVariable is what a ResourceGroup replaces with each member's number, or "" if that is unknown.
func (t *template) indexVariable(group *resource) string {
	if written := group.properties.get("index_var"); written.given() {
		return t.orDefault(written).Str()
	}
	return "%index%"
}
