package schema

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DuplicateKey is a warning because kubectl drops the first value before the server can object.
var DuplicateKey = rule.Rule{
	ID:            "yaml-duplicate-key",
	Severity:      rule.Warning,
	Summary:       "No key is written twice in one map of a Kubernetes manifest.",
	Why:           "kubectl keeps the last value and says nothing, so the first is lost. Kustomize refuses the file. A key that overrides one merged in with << is no duplicate.",
	Source:        "kubernetes/apimachinery: pkg/util/yaml/decoder.go",
	FilesOnly:     true,
	CheckDocument: checkDuplicateKeys,
}

func checkDuplicateKeys(p *rule.Pass) {
	source := p.Object.Source
	if source == nil || len(source.Duplicates) == 0 || p.Object.APIVersion == "" || p.Object.Kind == "" {
		return
	}
	dropped := source.Replaced()
	root := p.Object.Tree()
	if first := dropped[root.Get("kind")]; first != nil && dropped[root.Get("metadata")] != nil {
		p.Reportf(manifest.Root.Field("kind"), "a second object begins in this document, so the one on line %d is lost", first.KeyAt.Line).
			AtKey().Helpf(`put a line of "---" between them`)
		return
	}
	var visit func(*manifest.Node, manifest.Path)
	visit = func(node *manifest.Node, path manifest.Path) {
		if first := dropped[node]; first != nil {
			p.Reportf(path, "%.60q is written twice, so the value on line %d is lost", node.Key, first.KeyAt.Line).
				AtKey().Helpf(`merge the two, or add the "- " that starts a new item`)
		}
		for i, child := range node.Children {
			visit(child, path.Step(manifest.Step{Key: child.Key, Index: i, IsIndex: node.Kind == manifest.List}))
		}
	}
	visit(root, manifest.Root)
}
