package heat

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// placeholderStyles never include $NAME, which is as likely to be the shell's.
var placeholderStyles = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{regexp.MustCompile(`__[A-Za-z][\w-]*?__`), regexp.MustCompile(`%[A-Za-z][\w-]{2,}%`)}
})

// languageWords look like placeholders, and belong to Python, PHP or C.
var languageWords = strings.Fields(`__all__ __builtin__ __builtins__ __call__ __class__ __del__ __dict__ __dir__ __dirname__ __doc__
	__enter__ __eq__ __exit__ __file__ __future__ __getattr__ __getitem__ __hash__ __import__ __init__ __iter__ __len__ __line__ __main__
	__name__ __new__ __next__ __path__ __pycache__ __repr__ __setattr__ __setitem__ __str__ __version__`)

// Placeholder compares a literal template with literal params.
var Placeholder = rule.Rule{
	ID:       "heat-placeholder",
	Severity: rule.Warning,
	Summary:  "str_replace fills each placeholder in its template, and uses each of its params.",
	Why: "An unfilled placeholder reaches the server as it stands. One is recognised only by the style of the other keys, __x__ or %x%, " +
		"never $x. An unused key is ignored, except by str_replace_strict and str_replace_vstrict, which fail at create: that is an error.",
	Source: "openstack/heat: heat/engine/hot/functions.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, c := range t.calls {
			if text, params := c.args.get("template"), c.args.get("params"); c.replaces() && text.Is(manifest.String) && params.Is(manifest.Map) && !t.computed(params) {
				checkPlaceholders(p, t, c, text, params)
			}
		}
	}),
}

func (c *call) replaces() bool { return strings.HasPrefix(c.name, "str_replace") }

// strike blanks each key out of a text as Heat finds them, longest first, and lists those that it did not find.
func strike(text string, keys []string) (rest string, unused []string) {
	for _, key := range longestFirst(keys) {
		if !strings.Contains(text, key) {
			unused = append(unused, key)
		} else if key != "" {
			text = strings.ReplaceAll(text, key, "\x00")
		}
	}
	return text, unused
}

func longestFirst(keys []string) []string {
	return slices.SortedFunc(slices.Values(keys), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
}

func checkPlaceholders(p *rule.Pass, t *template, c *call, text, params value) {
	rest, unused := strike(text.Text, params.keys())
	strict := c.name != "str_replace"
	for _, token := range unfilled(t, c, rest, params.keys()) {
		meant := suggest.Closest(token, unused)
		if meant != "" && strict {
			continue
		}
		p.Reportf(text.path, "%s has no entry in params, so it stays as it is%s", token, suggest.Hint(token, unused)).
			AtWord(token).Helpf("add it to params, or remove it")
		unused = slices.DeleteFunc(unused, func(key string) bool { return key == meant })
	}
	// Params that come from an anchor serve several templates.
	unused = slices.DeleteFunc(unused, func(key string) bool { return !strict && params.Get(key).Borrowed })
	if len(unused) > 0 {
		finding := p.Reportf(params.path.Field(unused[0]), "the template does not use %.200s", strings.Join(unused, ", ")).
			AtKey().Helpf("check the spelling, or remove what is unused from params")
		if strict {
			finding.As(c.stage.severity(resolved))
		}
	}
	for _, param := range params.members() {
		if c.name == "str_replace_vstrict" && len(param.Children) == 0 && param.text() == "" {
			p.Reportf(param.path, "str_replace_vstrict fails on the empty value of %.60s", param.Key).As(c.stage.severity(resolved))
		}
	}
}

// unfilled finds what is left of a template in the style of its keys.
func unfilled(t *template, c *call, rest string, keys []string) []string {
	later, known := t.filledLater(c)
	if !known {
		return nil
	}
	rest, _ = strike(rest, later)
	var tokens []string
	for _, style := range placeholderStyles() {
		i := slices.IndexFunc(keys, func(key string) bool { return key != "" && style.FindString(key) == key })
		if i < 0 {
			continue
		}
		// %PATH% beside %name% is a variable of Windows.
		skip := func(token string) bool {
			return slices.Contains(languageWords, strings.ToLower(token)) || token[0] == '%' && isUpper(token) && !isUpper(keys[i])
		}
		var ownedBySed []string
		for line := range strings.Lines(rest) {
			if isComment(line) {
				continue
			}
			found := style.FindAllString(line, -1)
			if tokens = append(tokens, found...); strings.Contains(line, "sed ") {
				ownedBySed = append(ownedBySed, found...)
			}
		}
		tokens = slices.DeleteFunc(tokens, func(token string) bool { return skip(token) || slices.Contains(ownedBySed, token) })
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}

// isComment leaves out the lines that only look like one, such as #SBATCH, #! and #include.
func isComment(line string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(line), "#")
	return found && rest != "" && (rest[0] == ' ' || 'a' <= rest[0] && rest[0] <= 'z') && !strings.HasPrefix(rest, "include")
}

func isUpper(text string) bool { return text == strings.ToUpper(text) }

// filledLater lists what an enclosing str_replace, repeat or group replaces in a call's result.
func (t *template) filledLater(c *call) (keys []string, known bool) {
	keys = []string{"%index%"}
	for outer := c.outer; outer != nil; outer = outer.outer {
		if outer.replaces() || outer.name == "repeat" {
			source := outer.args.either("params", "for_each")
			if t.computed(source) {
				return nil, false
			}
			keys = append(keys, source.keys()...)
		}
	}
	for r := c.owner; r != nil && r.kind == groupType; r = r.member {
		keys = append(keys, t.indexVariable(r))
	}
	// Whatever uses a Value may fill it.
	return keys, c.owner == nil || c.owner.kind != "OS::Heat::Value"
}
