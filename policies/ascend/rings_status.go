package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// RingsStatus looks at a ConfigMap in a cluster only as its job is created: later the writer has filled it in.
var RingsStatus = rule.Rule{
	ID:       "ascend-rings-status",
	Severity: rule.Warning,
	Summary:  `A new job's rank table holds hccl.json with the status "initializing".`,
	Why: `Start scripts wait until the status is "completed", so a table left over from an earlier run lets the pods start with the wrong addresses. ` +
		"v5 also writes no table unless the key is there and parses; that is an error if settings.ascend.release is v5, and is passed over on a later one.",
	Source: "Ascend/mind-cluster v5.0.0: component/ascend-hccl-controller/pkg/ring-controller/ranktable/v1/ranktable.go",
	Check: func(p *rule.Pass) {
		r := ringsOf(p)
		if r.Status != inventory.Found || !p.Creating() && (r.Object.Source == nil || p.Workload.UID != "") {
			return
		}
		at, release := manifest.Root.Field("data", tableKey), p.Settings.Ascend.Release
		text := r.Object.Tree().Find(at)
		table, _ := manifest.ParseJSON([]byte(text.Str()))
		var finding *rule.Finding
		switch status := table.Get("status").Str(); {
		case status == "initializing":
			return
		case status == "completed":
			finding = r.reportOnTable(p, at, `the rank table %q is already "completed", so the pods may start with its old addresses`, r.want)
		case !release.MayBeWithin(settings.AscendV5, settings.AscendV5):
			return
		default:
			finding = r.reportOnTable(p, at, `the rank table %q has no %s with the status "initializing", so v5 will not fill it in`, r.want, tableKey)
			if release == settings.AscendV5 {
				finding.As(rule.Error)
			}
			if text == nil && finding.Object == r.Object {
				finding.WithFix(manifest.Set(at, emptyTable))
			}
		}
		finding.Helpf("set %s: '%s'", tableKey, emptyTable)
	},
}
