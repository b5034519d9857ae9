//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/example"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// provenFamilies are those whose controllers run here.
var provenFamilies = []string{"volcano", "mpi", "kueue", "pod", "spread"}

// needsKubelet lists the errors that show only once containers run. Their bad examples must get
// their pods here, so an entry that is not needed fails the test.
var needsKubelet = map[string]string{
	"pod-emptydir-medium":     "the API server takes any medium, and the kubelet fails to mount the volume",
	"volcano-min-success":     "the job fails only when its containers have ended",
	"mpi-np-exceeds-slots":    "it is mpirun that refuses to start",
	"mpi-sshd-without-chroot": "sshd starts, and then resets each connection",
	"mpi-worker-without-sshd": "the pods run, and mpirun's connections are refused",
}

// invariants lists the errors whose job does run, but not as it should. The same holds for them.
var invariants = map[string]string{
	"kueue-suspend":          "Kueue's webhook suspends the job too, and the rule is a second line of defence",
	"spread-selector-misses": "the pods are placed, with no regard to the constraint",
}

// stallingWarnings are no errors only because they rest on an object that can change. They are proven like errors.
var stallingWarnings = []string{
	"kueue-suspended-unqueued", "kueue-unknown-queue", "kueue-queue-stopped", "kueue-no-namespace-selector", "kueue-namespace-not-selected",
	"kueue-unknown-flavor", "kueue-uncovered-resource", "kueue-flavor-mismatch", "kueue-over-quota",
	"volcano-queue", "volcano-queue-capability", "volcano-resource-quota", "volcano-quota-unspecified", "mpi-name-taken",
}

// otherSites lists the jobs under testdata/ that stall only where a controller is not set up as it ships.
var otherSites = map[string]string{
	"volcano/queues.yaml over-parent": "a parent Queue's capability binds only under the capacity plugin",
}

// grace is how long a bad job gets to run after its good twin, which was submitted later, has done so.
// A slow machine can make the proof weaker, but cannot make the test fail.
const grace = 8 * time.Second

func familyRules() []*rule.Rule {
	return slices.DeleteFunc(policies.All(), func(r *rule.Rule) bool { return !slices.Contains(provenFamilies, r.Family) })
}

func TestTablesNameRules(t *testing.T) {
	severities := make(map[string]rule.Severity)
	for _, r := range familyRules() {
		severities[r.ID] = r.Severity
	}
	for _, id := range slices.AppendSeq(slices.Collect(maps.Keys(needsKubelet)), maps.Keys(invariants)) {
		assert.Equal(t, rule.Error, severities[id], id)
	}
	for _, id := range stallingWarnings {
		assert.Equal(t, rule.Warning, severities[id], id)
	}
}

// proveErrors shows that each error's bad example is refused or never gets its pods, and that its good one does.
// It takes the examples that are written for the MPI Operator's current mode.
func (s *site) proveErrors(t *testing.T, gangScheduling bool) {
	variants := fixtureVariants(t, gangScheduling)
	for _, r := range familyRules() {
		e := example.Parse(r.Example())
		cfg, err := e.Config()
		require.NoError(t, err)
		stalls := r.Severity == rule.Error || slices.Contains(stallingWarnings, r.ID)
		if !stalls && len(variants[r.ID]) == 0 || cfg.Settings.MPI.GangScheduling != gangScheduling {
			continue
		}
		parallel(t, r.ID, func(t *testing.T) {
			bad, good := s.prepareText(t, e.Bad), s.prepareText(t, e.Good)
			if excuse := needsKubelet[r.ID] + invariants[r.ID]; excuse != "" {
				t.Log("not proven here: " + excuse)
				bad.start(t)
				good.start(t)
				return
			}
			faulty := make(map[string]*job)
			if stalls {
				faulty["the example"] = bad
			}
			for _, v := range variants[r.ID] {
				faulty[v.name] = s.prepare(t, v.job, v.others...)
			}
			maps.DeleteFunc(faulty, func(name string, j *job) bool { return j.isRefused(t, name) })
			good.start(t)
			if len(faulty) > 0 {
				time.Sleep(grace)
			}
			for name, j := range faulty {
				if stuck := j.runs(t); stuck != nil {
					t.Logf("%s is accepted, but %v\n%s", name, stuck, j.complaints(t))
				} else {
					t.Errorf("%s runs: mend it or the rule's severity, or give the reason in needsKubelet", name)
				}
			}
		})
	}
}

func (j *job) isRefused(t *testing.T, name string) bool {
	err := j.submit(t)
	if err != nil {
		t.Logf("%s is refused: %v", name, err)
	}
	return err != nil
}

// variant is a job under testdata/ that draws an error or a stalling warning.
type variant struct {
	name   string
	job    *manifest.Object
	others []*manifest.Object
}

// fixtureVariants returns, by rule, the other faulty jobs that the unit tests hold.
func fixtureVariants(t *testing.T, gangScheduling bool) map[string][]variant {
	variants := make(map[string][]variant)
	for _, family := range provenFamilies {
		for _, fixture := range ruletest.Fixtures(t, rule.Set{Family: family}) {
			cfg, err := fixture.Config()
			require.NoError(t, err)
			if cfg.Settings.MPI.GangScheduling != gangScheduling {
				continue
			}
			_, others := splitJobs(manifest.Load("job.yaml", fixture.Bad).Objects)
			for _, f := range ruletest.Lint(t, cfg, familyRules(), fixture.Bad) {
				// Here a job and its queues always share a namespace.
				stalls := f.Severity == rule.Warning && slices.Contains(stallingWarnings, f.Rule) && f.Object.Namespace == "" && workload.APIOf(f.Object.Identity) != nil
				stalls = stalls && otherSites[fixture.Name+" "+f.Object.Name] == ""
				if (f.Severity == rule.Error || stalls) && hasController(f.Object, family) && !slices.ContainsFunc(variants[f.Rule], func(v variant) bool { return v.job == f.Object }) {
					variants[f.Rule] = append(variants[f.Rule], variant{fmt.Sprintf("%s:%d", fixture.Name, f.Position().Line), f.Object, others})
				}
			}
		}
	}
	return variants
}

// hasController is false for a job that would get no pods here even if it were sound.
func hasController(object *manifest.Object, family string) bool {
	api := workload.APIOf(object.Identity)
	return api == nil || slices.Contains([]workload.Kind{workload.VolcanoJob, workload.MPIJob, workload.BatchJob}, api.Kind) ||
		family == "kueue" && (api.Kind == workload.JobSet || api.Kind == workload.RayJob)
}

// prepareText prepares the one job of a manifest, whose other documents are what it refers to.
func (s *site) prepareText(t *testing.T, text []byte) *job {
	t.Helper()
	file := manifest.Load("job.yaml", text)
	require.Empty(t, file.Problems)
	jobs, others := splitJobs(file.Objects)
	require.Len(t, jobs, 1)
	return s.prepare(t, jobs[0], others...)
}

func splitJobs(objects []*manifest.Object) (jobs, others []*manifest.Object) {
	for _, object := range objects {
		if _, isInventory := inventory.KindOf(object.Identity); isInventory || object.Group() == "" {
			others = append(others, object)
		} else {
			jobs = append(jobs, object)
		}
	}
	return jobs, others
}
