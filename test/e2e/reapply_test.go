//go:build e2e

package e2e

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// reapplies compares applying an unchanged file to a running job with hpcpolicy and without.
type reapplies struct {
	*site
	// works holds the cases that succeeded without hpcpolicy.
	works sync.Map
}

type reapply struct{ file, mode string }

// settledVolcano spells out Volcano's own defaults. Volcano refuses to have a file that omits them applied twice.
const settledVolcano = "volcano-settled.yaml"

func eachReapply(t *testing.T, test func(*testing.T, reapply)) {
	for _, file := range []string{"volcano.yaml", settledVolcano, "mpijob-cxi.yaml", "queued-mpijob.yaml", "queued-job.yaml"} {
		for _, mode := range []string{"--server-side=false", "--server-side=true"} {
			parallel(t, "reapply/"+file+mode, func(t *testing.T) { test(t, reapply{file, mode}) })
		}
	}
}

func (r *reapplies) learn(t *testing.T) {
	eachReapply(t, func(t *testing.T, c reapply) {
		_, err := r.applyTwice(t, c)
		if c.file != "volcano.yaml" {
			require.NoError(t, err, "there would be nothing to compare")
		}
		if err != nil {
			t.Log("fails without hpcpolicy: ", err)
			return
		}
		r.works.Store(c, true)
	})
}

func (r *reapplies) check(t *testing.T) {
	eachReapply(t, func(t *testing.T, c reapply) {
		j, err := r.applyTwice(t, c)
		assert.NotEqual(t, []string{""}, j.injected(), "something was injected")
		if _, works := r.works.Load(c); works {
			require.NoError(t, err)
		}
		assert.False(t, j.suspended())
		j.awaitPods(t)
	})
}

func (r *reapplies) applyTwice(t *testing.T, c reapply) (*job, error) {
	j := r.prepareFile(t, c.file)
	text, err := j.MarshalJSON()
	require.NoError(t, err)
	apply := func() error {
		_, err := r.Kubectl(string(text), "apply", c.mode, "-f=-")
		return err
	}
	r.await(t, "the first apply", apply)
	j.awaitPods(t)
	err = r.answer(t, apply)
	require.NoError(t, j.refresh(t))
	return j, err
}
