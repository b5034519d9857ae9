package mutators

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

func TestADeviceOfAnotherNameIsNotDenied(t *testing.T) {
	for resource, want := range map[corev1.ResourceName][]rule.Severity{
		"smarter-devices/cxi0":  nil,
		"example.com/cxi0":      {rule.Warning},
		"example.com/slingshot": {rule.Warning},
		"example.com/fpga":      {rule.Error},
		"cxi0":                  nil,
	} {
		job := jobs.Batch("job").Env("FI_PROVIDER", "cxi").Device(resource, 1)
		var got []rule.Severity
		for _, f := range ruletest.Lint(t, nil, []*rule.Rule{&CXIDevice}, job.Manifest().JSON()) {
			got = append(got, f.Severity)
			assert.Equal(t, f.IsError(), len(f.Fix) > 0, resource)
		}
		assert.Equal(t, want, got, resource)
	}
}
