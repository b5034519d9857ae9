package heat

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// function is what a version of Heat asks of a call.
type function struct {
	since, removedIn string
	onlyInConditions bool
	// usage is the form of the arguments, and fits says whether they have it.
	usage string
	fits  func(t *template, args value) bool
	// lazy functions look at their arguments only when they are evaluated.
	lazy bool
}

const (
	many         = 1 << 30
	replaceUsage = "{template: text, params: map}"
)

var functions = map[string]function{
	"get_param":           {usage: "a name, or [name, key, ...]", fits: fitsGetParam, lazy: true},
	"get_resource":        {usage: "a resource's name", fits: isString, lazy: true},
	"get_file":            {usage: "a file's name", fits: isString, lazy: true},
	"get_attr":            {usage: "[resource, attribute, ...]", fits: fitsGetAttr},
	"list_join":           {usage: "[delimiter, list], or more lists from " + liberty, fits: fitsListJoin},
	"str_replace":         {usage: replaceUsage, fits: fitsReplace},
	"resource_facade":     {usage: "metadata, deletion_policy or update_policy", fits: fitsFacade},
	"repeat":              {since: kilo, usage: "{for_each: map, template: value}", fits: fitsRepeat},
	"digest":              {since: kilo, usage: "[algorithm, text]", fits: computedOrList(2, 2), lazy: true},
	"str_split":           {since: liberty, usage: "[delimiter, text] or [delimiter, text, index]", fits: computedOrList(2, many), lazy: true},
	"map_merge":           {since: mitaka, usage: "a list of maps", fits: computedOrList(0, many), lazy: true},
	"map_replace":         {since: newton, usage: "[map, {keys: map, values: map}]", fits: computedOrList(2, 2), lazy: true},
	"yaql":                {since: newton, usage: "{expression: text, data: value}", fits: fitsYaql},
	"if":                  {since: newton, usage: "[condition, value, other value]; the last is optional from " + wallaby, fits: fitsIf},
	"equals":              {since: newton, onlyInConditions: true, usage: "a list of two values", fits: list(2, 2)},
	"and":                 {since: newton, onlyInConditions: true, usage: "a list of two or more conditions", fits: list(2, many)},
	"or":                  {since: newton, onlyInConditions: true, usage: "a list of two or more conditions", fits: list(2, many)},
	"not":                 {since: newton, onlyInConditions: true},
	"filter":              {since: ocata, usage: "[values to drop, list]", fits: list(2, 2)},
	"str_replace_strict":  {since: ocata, usage: replaceUsage, fits: fitsReplace},
	"str_replace_vstrict": {since: pike, usage: replaceUsage, fits: fitsReplace},
	"contains":            {since: pike, usage: "[value, list]", fits: list(2, 2)},
	"list_concat":         {since: pike, usage: "a list of lists", fits: computedOrList(0, many), lazy: true},
	"list_concat_unique":  {since: pike, usage: "a list of lists", fits: computedOrList(0, many), lazy: true},
	"make_url": {since: pike, usage: "a map of scheme, username, password, host, port, path, query and fragment", fits: func(_ *template, args value) bool {
		return hasOnly(args, "scheme", "username", "password", "host", "port", "path", "query", "fragment")
	}},

	"Ref": {removedIn: juno}, "Fn::Base64": {removedIn: juno}, "Fn::GetAZs": {removedIn: juno}, "Fn::Join": {removedIn: juno},
	"Fn::MemberListToMap": {removedIn: juno}, "Fn::Replace": {removedIn: juno}, "Fn::ResourceFacade": {removedIn: juno},
	"Fn::Split": {removedIn: juno}, "Fn::Select": {removedIn: liberty},
}

// Function covers calls, and the maps that were meant as calls.
var Function = rule.Rule{
	ID:       "heat-function",
	Severity: rule.Error,
	Summary:  "Each function exists in the template's version, and has the arguments that it takes.",
	Why: "Heat refuses a removed function and wrong arguments. It silently takes a call for plain data if the function is newer " +
		"than the template, shares its map with another key, or has a stray character in its name; those are warnings.",
	Source: "openstack/heat: heat/engine/hot/functions.py, heat/engine/template.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, c := range t.calls {
			switch f := functions[c.name]; {
			case f.removedIn != "" && t.version >= f.removedIn:
				p.Reportf(c.args.path, "%s was removed in template version %s", c.name, f.removedIn).
					AtKey().As(c.stage.severity(validated)).Helpf("use a native function, such as get_param, get_resource, list_join or str_replace")
			case f.fits != nil && !f.fits(t, c.args):
				foundAt := parsed
				if f.lazy {
					foundAt = resolved
				}
				p.Reportf(c.args.path, "%s takes %s", c.name, f.usage).AtKey().As(c.stage.severity(foundAt))
			}
		}
		for _, data := range t.data {
			for _, member := range data.members() {
				checkMeantAsCall(p, t, member, len(data.Children) > 1)
			}
		}
	}),
}

func checkMeantAsCall(p *rule.Pass, t *template, member value, hasSiblings bool) {
	name, _, _ := strings.Cut(member.Key, ":")
	name = strings.TrimFunc(name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	f := functions[name]
	// Plain words such as "if" and "filter" are common in data.
	distinctive := strings.Contains(name, "_")
	switch {
	case f.fits == nil || f.onlyInConditions:
	case name != member.Key && distinctive:
		p.Reportf(member.path, "%+.60q is not %s, so Heat takes it for data", member.Key, name).
			AtKey().As(rule.Warning).Helpf(`write "%s: ", with an ordinary space after the colon`, name)
	case name != member.Key:
	case hasSiblings && distinctive && f.fits(t, member):
		p.Reportf(member.path, "%s shares its map with other keys, so Heat takes it for data", name).
			AtKey().As(rule.Warning).Helpf("check the indentation: a function is the only key of its map")
	case !hasSiblings && f.fits(t, member):
		p.Reportf(member.path, "template version %s has no %s, so Heat takes it for data", t.version, name).
			AtKey().As(rule.Warning).Helpf("raise heat_template_version to %s or later", f.since)
	}
}

func list(least, most int) func(*template, value) bool {
	return func(_ *template, args value) bool {
		return args.Is(manifest.List) && len(args.Children) >= least && len(args.Children) <= most
	}
}

func computedOrList(least, most int) func(*template, value) bool {
	return func(t *template, args value) bool { return t.computed(args) || list(least, most)(t, args) }
}

func isString(t *template, v value) bool { return v.Is(manifest.String) || t.computed(v) }

func hasOnly(args value, keys ...string) bool {
	return args.Is(manifest.Map) && !slices.ContainsFunc(args.keys(), func(key string) bool { return !slices.Contains(keys, key) })
}

func fitsGetParam(t *template, args value) bool { return isString(t, args.first()) }

func fitsGetAttr(t *template, args value) bool {
	return isString(t, args.item(0)) && (len(args.Children) > 1 || t.version >= liberty)
}

func fitsListJoin(t *template, args value) bool {
	return list(2, many)(t, args) && (len(args.Children) == 2 || t.version >= liberty) &&
		!slices.ContainsFunc(args.items()[1:], func(joined value) bool { return joined.scalar() && !joined.empty() })
}

func fitsReplace(_ *template, args value) bool {
	return args.get("params").Is(manifest.Map) && (args.get("template").Is(manifest.String) || args.get("template").Is(manifest.Map))
}

func fitsFacade(_ *template, args value) bool {
	return slices.Contains([]string{"metadata", "deletion_policy", "update_policy"}, args.Str())
}

func fitsRepeat(_ *template, args value) bool {
	return args.get("for_each").Is(manifest.Map) && args.Get("template") != nil
}

func fitsYaql(t *template, args value) bool {
	return hasOnly(args, "expression", "data") && isString(t, args.get("expression"))
}

func fitsIf(t *template, args value) bool {
	return list(3, 3)(t, args) || t.version >= wallaby && list(2, 2)(t, args)
}
