package site

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples guardrails/*.rego
var embedded embed.FS

const guardrailPrefix = "guardrail-"

// guardrail is a rule whose check is the deny rule of guardrails/<name>.rego.
type guardrail struct {
	name string
	// parameter is the key in site.guardrails that switches it on.
	parameter    string
	summary, why string
}

var guardrailFamily = func() rule.Set {
	var rules []*rule.Rule
	for _, g := range guardrails {
		rules = append(rules, &rule.Rule{
			ID: guardrailPrefix + strings.ReplaceAll(g.name, "_", "-"), Severity: rule.Error, Summary: g.summary,
			Why:    g.why + " It is off until the config sets site.guardrails." + g.parameter + ".",
			Source: "hpcpolicy: policies/site/" + g.file(),
		})
	}
	return rule.NewSet("guardrail", "Limits that a site may choose, written in Rego. Each is off until the config gives its parameter.", embedded, rules...)
}()

func (g *guardrail) file() string { return "guardrails/" + g.name + ".rego" }

func (g *guardrail) isOn(params *ast.Term) bool {
	value := member(params, g.parameter)
	return value != nil && !value.Equal(ast.InternedTerm(false))
}

// givenIn leaves out the parameters that are not given. An empty list is given.
func givenIn(parameters *config.Guardrails) *ast.Term {
	data, _ := json.Marshal(parameters, json.OmitZeroStructFields(true)) // Numbers, booleans and strings that were read as JSON.
	tree, _ := manifest.ParseJSON(data)
	return termOf(tree)
}

// guardrailRules compiles those that are on in some namespace. They are compiled apart from the
// site's Rego, which therefore cannot change them.
func guardrailRules(site *config.Site) ([]*rule.Rule, error) {
	p := &program{data: ast.NewObject(), timeout: timeoutOf(site), strict: true}
	p.params = newParams(site, givenIn(&site.Guardrails), func(n *config.SiteNamespaces) *ast.Term { return givenIn(&n.Guardrails) })
	rules := make([]*rule.Rule, len(guardrails))
	var files []string
	for i, g := range guardrails {
		rules[i] = new(*guardrailFamily.Rules[i])
		if g.isOn(p.params.elsewhere) || slices.ContainsFunc(p.params.ofEntries, g.isOn) {
			files = append(files, g.file())
		} else {
			rules[i].Severity = rule.Off
		}
	}
	if len(files) == 0 {
		return rules, nil
	}
	var err error
	if p.compiler, err = compileEmbedded(append(files, "guardrails/lib.rego")); err != nil {
		return nil, err
	}
	for i, g := range guardrails {
		if rules[i].Severity == rule.Off {
			continue
		}
		deny, err := p.prepare(ast.Ref{ast.DefaultRootDocument, stringTerm("guardrails"), stringTerm(g.name), stringTerm("deny")})
		if err != nil {
			return nil, err
		}
		rules[i].Check = func(pass *rule.Pass) { g.check(pass, p, &entry{query: deny, severity: rule.Error}) }
	}
	return rules, nil
}

func compileEmbedded(files []string) (*ast.Compiler, error) {
	modules := make(map[string]*ast.Module)
	for _, file := range files {
		text, err := fs.ReadFile(embedded, file)
		if err == nil {
			modules[file], err = parse(file, string(text))
		}
		if err != nil {
			return nil, err
		}
	}
	return compile(modules)
}

func (g *guardrail) check(pass *rule.Pass, p *program, deny *entry) {
	if !g.isOn(p.params.in(pass.Object.Namespace)) {
		return
	}
	run, end := p.start(pass)
	defer end()
	results, err := deny.results(run)
	for _, r := range results {
		r.report(pass)
	}
	if err != nil {
		pass.Reportf(manifest.Root, "the guardrail failed: %v", err)
	}
}
