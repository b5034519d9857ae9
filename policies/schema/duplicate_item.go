package schema

import (
	"cmp"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DuplicateItem covers the lists that are keyed by a field of their items.
var DuplicateItem = rule.Rule{
	ID:       "schema-duplicate-item",
	Severity: rule.Error,
	Summary:  "No two containers, volumes, mounts, ports or environment variables in a list have the same key.",
	Why: "The API server refuses the manifest. A repeated variable, port or pull secret is allowed in a Pod or a batch Job, " +
		"and is not reported there, but the CRDs refuse it.",
	Source:        "kubernetes/apiextensions-apiserver: pkg/apiserver/schema/listtype/validation.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(duplicateItem),
}

func (w *walker) checkUnique(list *manifest.Node, key *listKey) {
	type identity struct{ first, second string }
	seen := make(map[identity]int)
	for i, item := range list.Children {
		value := item
		if key.first != "" {
			value = item.Get(key.first)
		}
		if absent(value) || value.Kind > manifest.String {
			continue
		}
		id := identity{first: value.Literal()}
		if key.second != "" {
			id.second = cmp.Or(item.Get(key.second).Str(), key.secondDefault)
		}
		earlier, repeated := seen[id]
		if !repeated {
			seen[id] = i
			continue
		}
		path := w.path().Field(list.Key).Index(i)
		if key.first != "" {
			path = path.Field(key.first)
		}
		w.reportf(duplicateItem, path, "%s[%d] already has the %s %.60q", list.Key, earlier, cmp.Or(key.first, "value"), id.first).
			Helpf("remove one of the two, or change its %s", cmp.Or(key.first, "value"))
	}
}
