package site

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var policyFamily = rule.NewSet("site", "What a site's own Rego reports. A result that carries a rule id is reported under that id.", nil,
	&denyRule, &warnRule, &failedRule,
)

var denyRule = rule.Rule{
	ID:       "site-deny",
	Severity: rule.Error,
	Summary:  "No deny or violation rule of the site's Rego has a result.",
	Why:      "A result with no rule id of its own is reported under this one.",
}

var warnRule = rule.Rule{
	ID:       "site-warn",
	Severity: rule.Warning,
	Summary:  "No warn rule of the site's Rego has a result.",
	Why:      "A result with no rule id of its own is reported under this one.",
}

var failedRule = rule.Rule{
	ID:       "site-policy-failed",
	Severity: rule.Error,
	Summary:  "The site's Rego runs to its end, in time and with no error.",
	Why:      "A policy that fails has not passed the object. The message gives the policy's file and line.",
}

// policy is a site's Rego.
type policy struct {
	*program
	entries []*entry
	// declared holds the rule ids that results may carry.
	declared map[string]*rule.Rule
}

// entry is a Rego rule whose elements are findings.
type entry struct {
	*query
	severity rule.Severity
	// suffix is x for deny_x, and "" for deny. Conftest's exceptions name an entry by it.
	suffix string
	// exceptions is nil if the package has no rule called exception.
	exceptions *query
}

var entrySeverities = map[string]rule.Severity{"deny": rule.Error, "violation": rule.Error, "warn": rule.Warning}

func policyRules(cfg *config.Config, options Options) ([]*rule.Rule, error) {
	paths := Paths(cfg, options.Paths)
	if len(paths) == 0 {
		return policyFamily.Rules, nil
	}
	loaded, err := read(paths, false, options.MayBeEmpty)
	if err != nil || len(loaded.modules) == 0 {
		return policyFamily.Rules, err
	}
	p, err := newPolicy(&cfg.Site, loaded)
	if err != nil {
		return nil, err
	}
	if len(p.entries) == 0 {
		return nil, fmt.Errorf("the Rego in %s has no deny, violation or warn rule in package %s; site.packages in the config names other packages",
			strings.Join(paths, ", "), strings.Join(cfg.Site.Packages, " or "))
	}
	if p.declared, err = declaredRules(p.compiler, p.entries, options.Others); err != nil {
		return nil, err
	}
	var rules []*rule.Rule
	for _, general := range policyFamily.Rules {
		rules = append(rules, new(*general))
	}
	for _, id := range slices.Sorted(maps.Keys(p.declared)) {
		rules = append(rules, p.declared[id])
	}
	for _, r := range rules {
		r.CheckDocument = func(pass *rule.Pass) { p.report(pass, r.ID) }
	}
	return rules, nil
}

func siteParams(site *config.Site) *params {
	return newParams(site, termOf(manifest.NodeOf(site.Params)), func(n *config.SiteNamespaces) *ast.Term { return termOf(manifest.NodeOf(n.Params)) })
}

func newPolicy(site *config.Site, loaded sources) (*policy, error) {
	compiler, err := compile(loaded.modules)
	if err != nil {
		return nil, err
	}
	p := &policy{program: &program{compiler: compiler, data: loaded.data, params: siteParams(site), timeout: timeoutOf(site), strict: site.StrictBuiltins}}
	for _, name := range slices.Sorted(maps.Keys(loaded.modules)) {
		module := loaded.modules[name]
		ast.WalkTerms(module, func(term *ast.Term) bool {
			p.namesFiles = p.namesFiles || textOf(term) == "conftest"
			return p.namesFiles
		})
		if !site.Runs(strings.TrimPrefix(module.Package.Path.String(), "data.")) {
			continue
		}
		for _, definition := range module.Rules {
			if err := p.addEntry(module.Package.Path, definition); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *policy) addEntry(regoPackage ast.Ref, definition *ast.Rule) (err error) {
	head := definition.Head.Ref()
	name := head[0].Value.String()
	prefix, suffix, _ := strings.Cut(name, "_")
	e := &entry{severity: entrySeverities[prefix], suffix: suffix}
	if e.severity == rule.Off || len(definition.Head.Args) > 0 {
		return nil
	}
	if value := definition.Head.Value; definition.Head.Name == "" && value != nil && value.Equal(ast.InternedTerm(true)) {
		return errorAt(definition.Location, "`%s[...] if` makes an object, which reports nothing; write `%[1]s contains ... if`", name)
	}
	ref := regoPackage.Append(stringTerm(name))
	if slices.ContainsFunc(p.entries, func(other *entry) bool { return other.ref.Equal(ref) }) {
		return nil
	}
	if e.query, err = p.prepare(ref); err != nil {
		return err
	}
	e.at = definition.Location
	if exceptions := regoPackage.Append(stringTerm("exception")); len(p.compiler.GetRules(exceptions)) > 0 {
		e.exceptions, err = p.prepare(exceptions)
	}
	p.entries = append(p.entries, e)
	return err
}

// verdict is all that the policy says of one object, by rule id.
type verdict map[string][]result

// report gives a rule its share of the results. The first rule to ask runs the Rego.
func (p *policy) report(pass *rule.Pass, id string) {
	// Folders hold much YAML that is neither for Kubernetes nor for Heat.
	if pass.Object.Kind == "" && pass.Object.Tree().Get(manifest.HeatVersionKey) == nil {
		return
	}
	for _, r := range (*workload.Once(&pass.Memo, func() verdict { return p.judge(pass) }))[id] {
		r.report(pass)
	}
}

func (p *policy) judge(pass *rule.Pass) verdict {
	run, end := p.start(pass)
	defer end()
	v := make(verdict)
	for _, e := range p.entries {
		results, err := e.results(run)
		for _, r := range results {
			id := p.idOf(&r)
			v[id] = append(v[id], r)
		}
		if err == nil {
			continue
		}
		failure := result{id: failedRule.ID, severity: rule.Error, message: "a site policy failed: " + err.Error(), help: "a policy that fails passes nothing; show this to whoever keeps it"}
		if !slices.Contains(v[failedRule.ID], failure) {
			v[failedRule.ID] = append(v[failedRule.ID], failure)
		}
		if run.ctx.Err() != nil {
			break
		}
	}
	return v
}

// idOf moves an id that the Rego does not declare into the message, so that no job can add to the set of ids.
func (p *policy) idOf(r *result) string {
	if p.declared[r.id] != nil {
		return r.id
	}
	if r.id != "" {
		r.id, r.message = "", r.id+": "+r.message
	}
	if r.severity == rule.Warning {
		return warnRule.ID
	}
	return denyRule.ID
}

func (e *entry) results(run *evaluation) ([]result, error) {
	if waived, err := e.waived(run); waived || err != nil {
		return nil, err
	}
	value, err := run.value(e.query)
	if value == nil {
		return nil, err
	}
	// A name such as warn_threshold may be a plain value, but deny itself cannot be meant as one.
	if kind := ast.ValueName(value.Value); e.suffix == "" && kind != "set" && kind != "array" && !value.Equal(ast.InternedTerm(false)) {
		return nil, errorAt(e.at, "%s must be a set of results, not this %s; define it with `contains`", e.ref, kind)
	}
	var results []result
	for _, element := range items(value) {
		r, malformed := resultOf(element, e.severity)
		if malformed != nil {
			err = errorAt(e.at, "%s: %v", e.ref, malformed)
		} else if r.message != "" { // Conftest takes an empty message for a pass.
			results = append(results, r)
		}
	}
	return results, err
}

func (e *entry) waived(run *evaluation) (bool, error) {
	if e.exceptions == nil {
		return false, nil
	}
	lists, err := run.value(e.exceptions)
	return slices.ContainsFunc(items(lists), func(list *ast.Term) bool {
		return slices.ContainsFunc(items(list), stringTerm(e.suffix).Equal)
	}), err
}
