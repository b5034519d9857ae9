//go:build e2e

// Package e2e proves the rules and defaults on Volcano, the MPI Operator and Kueue themselves. Run it with `make e2e`.
package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnRealControllers(t *testing.T) {
	s := newSite(t)
	t.Run("gang", func(t *testing.T) {
		s.startMPIOperator(t, "--gang-scheduling=volcano")
		s.proveErrors(t, true)
	})
	s.startMPIOperator(t)
	reapplies := &reapplies{site: s}
	t.Run("off", func(t *testing.T) {
		s.proveErrors(t, false)
		reapplies.learn(t)
	})

	webhook := s.NewWebhook(t, "")
	withWebhook := func(t *testing.T) {
		parallel(t, "Volcano defaults", s.testVolcanoDefaults)
		parallel(t, "MPIJob with CXI", s.testMPIJobWithCXI)
		for _, file := range []string{"queued-mpijob.yaml", "queued-job.yaml"} {
			parallel(t, "Kueue life cycle/"+file, func(t *testing.T) { s.testKueueLifeCycle(t, file) })
		}
		reapplies.check(t)
	}
	t.Run("on", withWebhook)
	// A site may have installed its operators under any name.
	require.NoError(t, webhook.Upgrade("config: {webhook: {operators: [nobody]}}"))
	t.Run("operators unlisted", withWebhook)
}

func parallel(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}
