package schema

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// NullPlugin is here, not with Volcano's rules, because the key is gone before a webhook sees the job.
var NullPlugin = rule.Rule{
	ID:            "volcano-plugin-null",
	Family:        "volcano",
	Severity:      rule.Warning,
	Summary:       "A Volcano plugin has a list of arguments, even an empty one.",
	Why:           "A key with nothing after it is null. The API server drops it without a word, and the job runs without the plugin.",
	Source:        "kubernetes/apiextensions-apiserver: pkg/apiserver/schema/defaulting/prunenulls.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(nullPlugin),
}

func (w *walker) reportNullPlugin() {
	w.reportf(nullPlugin, w.path(), "plugin %q has no value, so the API server drops it", w.name()).
		Helpf("write %s: []", w.name()).WithFix(manifest.Set(w.path(), []string{}))
}
