package mpi

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/example"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }

// Each case edits the rule's bad example, which draws an error, into one that leaves room for doubt.
func TestDoubtTurnsAnErrorIntoAWarning(t *testing.T) {
	const fourRanksTooMany = `command: [mpirun, --allow-run-as-root, -np, "8", /opt/solver]`
	for name, test := range map[string]struct {
		rule         *rule.Rule
		old, instead string
	}{
		"mpirun in a script":    {&RanksExceedSlots, fourRanksTooMany, `command: [sh, -c, ". env.sh; mpirun -np 8 /opt/solver"]`},
		"an entrypoint":         {&RanksExceedSlots, "command:", "args:"},
		"variables from a map":  {&RanksExceedSlots, fourRanksTooMany, fourRanksTooMany + "\n              envFrom: [{configMapRef: {name: mca}}]"},
		"the image picks user":  {&SSHDChroot, "runAsUser: 0", "runAsGroup: 0"},
		"a program may serve":   {&WorkerWithoutSSHD, "[sleep, infinity]", "[python, serve.py]"},
		"mpirun is out of view": {&WorkerWithoutSSHD, "[mpirun, --allow-run-as-root, /opt/solver]", "[/opt/run.sh]"},
		"ssh may not be needed": {&SSHDChroot, "[mpirun, --allow-run-as-root, /opt/solver]", "[/opt/run.sh]"},
	} {
		severityOf := func(text []byte) rule.Severity {
			findings := ruletest.Lint(t, nil, []*rule.Rule{test.rule}, text)
			require.Len(t, findings, 1, name)
			return findings[0].Severity
		}
		bad := example.Parse(test.rule.Example()).Bad
		assert.Equal(t, rule.Error, severityOf(bad), name)
		assert.Equal(t, rule.Warning, severityOf(bytes.Replace(bad, []byte(test.old), []byte(test.instead), 1)), name)
	}
}

func TestAMisspeltReplicaKeyIsRenamed(t *testing.T) {
	written := example.Parse(ReplicaKey.Example())
	findings := ruletest.Lint(t, nil, Rules.Rules, written.Bad)
	require.Len(t, findings, 1)
	fixed, _, err := findings[0].Object.Patched(findings[0].Fix)
	require.NoError(t, err)
	assert.JSONEq(t, string(ruletest.Inputs(t, written.Good)[0].Object.JSON()), string(fixed.JSON()))
}
