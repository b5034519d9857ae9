package site

import (
	"testing"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func BenchmarkValidate(b *testing.B) {
	for name, c := range map[string]struct {
		config string
		policy files
	}{
		"no Rego": {},
		"policy":  {policy: inMain(`deny contains role.name if { some role in data.hpcpolicy.workload.roles; role.replicas > 8 }`)},
		"guardrails": {config: `site: {guardrails: {maxNPUs: 8, maxGPUs: 16, maxPods: 8, requireQueue: true, queues: [a], registries: [registry.example.com],
  movingTags: [latest], requireTimeLimit: true, hostPaths: [], forbidPrivileged: true, requireSpread: true, requireVNI: true}}`},
	} {
		b.Run(name, func(b *testing.B) {
			e, input := engineOf(b, c.config, c.policy), ruletest.Inputs(b, []byte(job))[0]
			b.ReportAllocs()
			for b.Loop() {
				if _, err := e.Validate(b.Context(), input); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
