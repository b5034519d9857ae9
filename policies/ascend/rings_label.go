package ascend

import (
	"fmt"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// RingsLabel lets the job, the ConfigMap and the pod templates vote, and blames those that lose.
var RingsLabel = rule.Rule{
	ID:       "ascend-rings-label",
	Severity: rule.Error,
	Summary:  "The label ring-controller.atlas is present and equal on the rank-table ConfigMap, the job, and the pod templates that mount it.",
	Why: "The label is what makes MindCluster write a rank table: every release looks for it on the job, and v5 on the ConfigMap and the pods too. " +
		"Where the job and its pods disagree, the scheduler joins the values into one that matches no hardware. Any value will do.",
	Source: "Ascend/mind-cluster: component/ascend-operator/pkg/ranktable/plugins.go, component/ascend-for-volcano/plugin/job.go",
	Check: func(p *rule.Pass) {
		r := ringsOf(p)
		bearers := labelBearers(p, r)
		if len(bearers) == 0 {
			return
		}
		winner := elect(bearers)
		if winner == nil {
			p.Reportf(atlasPath, "the job mounts a rank table but has no %s label, so the table will never be filled in", atlasLabel).
				Helpf("give the job, its pod templates and the ConfigMap the same value, such as ascend-910 or ascend-910b")
			return
		}
		for _, b := range bearers {
			if !b.present || b.value != winner.value {
				b.report(p, r, winner)
			}
		}
	},
}

// atlasValues are the values that MindCluster's code or samples use.
var atlasValues = []string{"ascend-910", "ascend-910b", "ascend-310P", "ascend-310", "ascend-npu", "huawei.com.npu"}

// bearer is the job, the ConfigMap, or all the pod templates that agree with each other.
type bearer struct {
	what    string
	value   string
	present bool
	isTable bool
	paths   []manifest.Path
}

func labelBearers(p *rule.Pass, r *rings) []*bearer {
	tables := slices.Concat(r.right, r.wrong)
	if len(tables) == 0 {
		return nil
	}
	value, present := p.Workload.Labels[atlasLabel]
	bearers := []*bearer{{what: "the job", value: value, present: present, paths: []manifest.Path{atlasPath}}}
	if r.Status == inventory.Found {
		label := r.Object.Tree().Find(atlasPath)
		bearers = append(bearers, &bearer{what: fmt.Sprintf("ConfigMap %q", r.want), value: label.Str(), present: label != nil, isTable: true})
	}
	type label struct {
		value   string
		present bool
	}
	templates := make(map[label]*bearer)
	for _, table := range tables {
		value, present := table.Role.Template.Labels[atlasLabel]
		b := templates[label{value, present}]
		if b == nil {
			b = &bearer{what: "the pod template", value: value, present: present}
			templates[label{value, present}], bearers = b, append(bearers, b)
		}
		b.paths = append(b.paths, table.Role.TemplatePath.Join(atlasPath))
	}
	return bearers
}

// elect returns a bearer of the commonest value. A tie goes to a value that MindCluster knows, and then to the job.
func elect(bearers []*bearer) *bearer {
	votes := make(map[string]int)
	for _, b := range bearers {
		if b.present {
			votes[b.value]++
		}
	}
	var winner *bearer
	best := 0
	for _, b := range bearers {
		score := 2 * votes[b.value]
		if slices.Contains(atlasValues, b.value) {
			score++
		}
		if b.present && score > best {
			winner, best = b, score
		}
	}
	return winner
}

func (b *bearer) report(p *rule.Pass, r *rings, winner *bearer) {
	has := fmt.Sprintf("%s: %q", atlasLabel, b.value)
	if !b.present {
		has = "no " + atlasLabel + " label"
	}
	const format = "%s has %s, but %s has %q"
	var finding *rule.Finding
	paths := b.paths
	if b.isTable {
		if finding = r.reportOnTable(p, atlasPath, format, b.what, has, winner.what, winner.value); finding.Object == r.Object {
			paths = []manifest.Path{atlasPath}
		}
	} else {
		finding = p.Reportf(paths[0], format, b.what, has, winner.what, winner.value)
	}
	finding.Helpf("set %s: %s on the job, the ConfigMap and every pod template that mounts it", atlasLabel, winner.value)
	// A value that is written may be the intended one, or may be named by a selector.
	if !b.present {
		for _, path := range paths {
			finding.Fix = append(finding.Fix, manifest.Set(path, winner.value))
		}
	}
}
