package site

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
)

// params are the values of data.hpcpolicy.params, worked out for each entry of site.namespaces.
type params struct {
	entries   []config.SiteNamespaces
	ofEntries []*ast.Term
	elsewhere *ast.Term
}

// newParams lays the values of each entry over the site's, key by key.
func newParams(site *config.Site, elsewhere *ast.Term, of func(*config.SiteNamespaces) *ast.Term) *params {
	p := &params{entries: site.Namespaces, elsewhere: elsewhere}
	for i := range site.Namespaces {
		merged := elsewhere.Value.(ast.Object).Copy()
		of(&site.Namespaces[i]).Value.(ast.Object).Foreach(merged.Insert)
		p.ofEntries = append(p.ofEntries, ast.NewTerm(merged))
	}
	return p
}

func (p *params) in(namespace string) *ast.Term {
	for i := range p.entries {
		if p.entries[i].Covers(namespace) {
			return p.ofEntries[i]
		}
	}
	return p.elsewhere
}
