package ascend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// job is a Volcano Job of one task, under a release. Its maps are written in YAML's flow style.
type job struct {
	release                       settings.AscendRelease
	pods, npus                    int
	resource, scheduler           string
	labels, annotations, selector string
}

func (j job) findings(t *testing.T) []string {
	const format = `apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: bert, labels: {%s}, annotations: {%s}}
spec:
  schedulerName: %s
  tasks:
    - replicas: %d
      template:
        spec:
          nodeSelector: {%s}
          containers:
            - {name: trainer, image: example.com/bert, resources: {limits: {huawei.com/%s: %d}}}
`
	cfg := config.Default()
	cfg.Settings.Ascend.Release = j.release
	text := fmt.Appendf(nil, format, j.labels, j.annotations, cmp.Or(j.scheduler, "volcano"), cmp.Or(j.pods, 1), j.selector, cmp.Or(j.resource, "Ascend910"), j.npus)
	var got []string
	for _, f := range ruletest.Lint(t, cfg, Rules.Rules, text) {
		got = append(got, f.Severity.String()+" "+strings.TrimPrefix(f.Rule, "ascend-"))
	}
	return got
}

const (
	on        = acceleratorKey + ": "
	under     = policyKey + ": "
	chipLabel = atlasLabel + ": "
)

func TestCountsOfEachHardware(t *testing.T) {
	for want, jobs := range map[string][]job{
		"[1 2 4 8]":                     {{}, {pods: 4}, {selector: on + "module"}, {release: "v7.3", annotations: under + "chip4-node8"}},
		"[1 2 4]":                       {{selector: on + "half"}, {annotations: under + "chip4-node4", selector: on + "module"}},
		"[1 2]":                         {{release: "v7.1", selector: on + "card"}, {resource: "Ascend310P", labels: `duo: "true", npu-310-strategy: card`}},
		"[1 2 3 4]":                     {{resource: "Ascend310", labels: "npu-310-strategy: card"}},
		"[1 2 3 4 5 6 7 8]":             {{selector: on + "module-910b-8"}, {selector: on + "card-910b-2"}, {resource: "npu", annotations: under + rackPolicy}},
		"[1 2 3 4 5 6 7 8 10 12 14 16]": {{selector: on + "module-910b-16"}, {annotations: under + "chip8-node16", pods: 2}},
		"[1 2 4 6 8 10 12 14 16]":       {{selector: on + "module-a3-16"}, {selector: on + superPod16}},
		"[2 4 6 8 10 12 14 16]":         {{selector: on + "module-a3-16", pods: 2}},
		"[16]":                          {{release: "v7.2", selector: on + "module-a3-16", pods: 2}, {annotations: `sp-block: "16"`, pods: 2}},
		"[8]":                           {{annotations: `sp-block: "8"`, selector: on + superPod8, pods: 2}, {resource: "npu", annotations: under + "chip8-node8-sp", pods: 2}},
		"[1]":                           {{resource: "Ascend910-4c"}, {resource: "Ascend310P-2c.1cpu"}},
		"[1 2 4 8 10 16]":               {{resource: "npu-core", labels: chipLabel + "ascend-310P"}},
		"[5 6 10 12]":                   {{resource: "npu-core", labels: chipLabel + label910b}},
	} {
		for _, j := range jobs {
			var quiet []int
			for j.npus = 1; j.npus <= 17; j.npus++ {
				if len(j.findings(t)) == 0 {
					quiet = append(quiet, j.npus)
				}
			}
			assert.Equal(t, want, fmt.Sprint(quiet), "%+v", j)
		}
	}
}

func TestVerdicts(t *testing.T) {
	const rack = under + rackPolicy + ", "
	for want, jobs := range map[string][]job{
		"": {
			{npus: 3, selector: on + "module", scheduler: "default-scheduler"},
			{npus: 3, resource: "Ascend910B3"},
			{npus: 32, annotations: under + "multilevel"},
			{npus: 8, labels: chipLabel + label910b, release: "v26.1"},
			{npus: 8, selector: on + "module-910c", release: "v6"},
			{npus: 16, pods: 4, annotations: `sp-block: "32"`},
			{npus: 8, pods: 4, resource: "npu", annotations: rack + `sp-block: "32", ra-block: "16"`},
		},
		"error npu-count":   {{npus: 3, selector: on + "module"}, {npus: 9, selector: on + "module-910b-8"}, {npus: 2, resource: "Ascend910-4c"}},
		"warning npu-count": {{npus: 3}, {npus: 16, labels: chipLabel + label910b}, {npus: 8, annotations: under + "chip4-node4"}},
		"error sp-block": {
			{npus: 16, pods: 2, annotations: "sp-block: all"},
			{npus: 16, pods: 3, annotations: `sp-block: "24"`},
			{npus: 4, annotations: `sp-block: "16"`},
			{npus: 16, selector: on + superPod16, release: "v7.3"},
			{npus: 8, pods: 3, resource: "npu", annotations: rack + `ra-block: "24"`},
			{npus: 8, pods: 4, resource: "npu", annotations: rack + `sp-block: "16", ra-block: "32"`},
		},
		"warning sp-block":         {{npus: 16, pods: 2, annotations: `sp-block: "8"`}},
		"warning accelerator-type": {{npus: 8, selector: on + "module-910c"}},
		"error accelerator-type":   {{npus: 8, selector: on + "module-910c", release: "v7.0"}},
		"error policy":             {{npus: 8, resource: "npu"}},
		"warning policy":           {{npus: 8, annotations: under + "chip8node8"}, {npus: 8, annotations: under + "chip8-node8", release: "v7.2"}},
		"error vnpu-label":         {{npus: 4, resource: "npu-core"}},
		"error selector-v5":        {{npus: 8, release: "v5"}},
	} {
		for _, j := range jobs {
			assert.Equal(t, want, strings.Join(j.findings(t), ", "), "%+v", j)
		}
	}
}

func TestWithNoReleaseAnErrorHoldsOnEveryRelease(t *testing.T) {
	selectors, policies := known(newest)
	objects := func(j job, severities ...rule.Severity) bool {
		return slices.ContainsFunc(j.findings(t), func(finding string) bool {
			return slices.ContainsFunc(severities, func(s rule.Severity) bool { return strings.HasPrefix(finding, s.String()) })
		})
	}
	rapid.Check(t, func(t *rapid.T) {
		sometimes := func(prefix string, values ...string) string {
			if rapid.Bool().Draw(t, "has "+prefix) {
				return prefix + rapid.SampledFrom(values).Draw(t, prefix) + ", "
			}
			return ""
		}
		j := job{
			pods: rapid.IntRange(1, 4).Draw(t, "pods"), npus: rapid.IntRange(1, 17).Draw(t, "npus"),
			resource:    rapid.SampledFrom([]string{"Ascend910", "npu"}).Draw(t, "resource"),
			selector:    sometimes(on, selectors...) + "host-arch: huawei-x86",
			labels:      chipLabel + label910b,
			annotations: sometimes(under, policies...) + sometimes("sp-block: ", `"0"`, `"8"`, `"16"`, `"32"`),
		}
		if !objects(j, rule.Error) {
			return
		}
		for _, release := range newest.Values() {
			j.release = settings.AscendRelease(release)
			// A release that ignores the policy sees a job that does not name its hardware, which is a warning.
			assert.True(t, objects(j, rule.Error, rule.Warning), "%+v", j)
		}
	})
}
