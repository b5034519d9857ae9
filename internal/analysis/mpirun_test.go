package analysis

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func runsOf(command ...string) []*MPIRun {
	return MPIRuns(&workload.Container{Container: &corev1.Container{Command: command}})
}

func onlyRun(t *testing.T, script string) *MPIRun {
	t.Helper()
	runs := runsOf("sh", "-c", script)
	require.Len(t, runs, 1, script)
	return runs[0]
}

func TestMPIRunCountsRanks(t *testing.T) {
	for script, want := range map[string]int64{
		"mpirun -np 4 app":                               4,
		"mpiexec -n 4 app -n 100":                        4,
		"mpirun --n 4 app":                               4,
		"mpirun -c 4 python -c pass":                     4,
		"mpirun --np=4 app":                              4,
		"mpirun -n 1 ocean : -n 2 air":                   3,
		"mpirun -x A=1 --mca btl ^openib -np 4 app":      4,
		"mpirun -genv A 1 -genv B=2 -n 4 app":            4,
		"mpirun --bind-to none --tag-output -np 4 app":   4,
		"mpirun -np 4 $HOME/app -n 100":                  4,
		`su mpi -c "bash -c 'exec mpirun -np 4 app'"`:    4,
		"timeout 60 /opt/ompi/bin/mpirun -np 4 app":      4,
		"horovodrun --num-proc 4 --gloo python train.py": 4,

		"mpirun app -n 100":              0,
		"mpirun -np $RANKS app":          0,
		"mpirun -np $((2 * 4)) app":      0,
		"mpirun -n 1 ocean : air":        0,
		"mpirun $APP -n 100":             0,
		"mpirun --new-flag app -n 100":   0,
		"mpirun -np -4 app":              0,
		"mpirun -np 99999999999999 app":  0,
		"mpirun --allow-run-as-root -np": 0,
	} {
		assert.Equal(t, want, onlyRun(t, script).Ranks, script)
	}
}

func TestMPIRunPointsAtTheCount(t *testing.T) {
	assert.Equal(t, "command[3]", runsOf("mpirun", "-q", "-np", "4", "app")[0].RanksPath.String())
	assert.Equal(t, "command[2]", runsOf("sh", "-c", "mpirun -np 4 app")[0].RanksPath.String())
}

func TestWhatStartsNoRanks(t *testing.T) {
	for _, script := range []string{"mpirun --version", "which mpirun", "echo mpirun -np 4 app", "# mpirun -np 4 app", "mpirun"} {
		assert.Empty(t, runsOf("sh", "-c", script), script)
	}
}

func TestMPIRunReadsPlacement(t *testing.T) {
	type placement struct {
		oversubscribes, placed, partial, ownAgent bool
		perHost                                   int64
		hosts, hostfiles                          int
	}
	for options, want := range map[string]placement{
		"--map-by slot":                   {},
		"--map-by core:NOOVERSUBSCRIBE":   {},
		"--oversubscribe":                 {oversubscribes: true},
		"--map-by :OVERSUBSCRIBE":         {oversubscribes: true},
		"--map-by node":                   {placed: true},
		"--map-by slot:PE=4":              {placed: true},
		"--map-by ppr:2:socket":           {placed: true},
		"--map-by ppr:2:node":             {placed: true, perHost: 2},
		"-N 8":                            {placed: true, perHost: 8},
		"--map-by $POLICY":                {placed: true, partial: true},
		"-H a:2,b:2 --hostfile=/my/hosts": {hosts: 1, hostfiles: 1},
		"$FLAGS":                          {partial: true},
		"--app appfile":                   {partial: true},
		"-bootstrap ssh":                  {},
		"-bootstrap-exec /opt/kubexec.sh": {ownAgent: true},
	} {
		run := onlyRun(t, "mpirun "+options+" app")
		assert.Equal(t, want, placement{run.Oversubscribes, run.Placed, run.Partial, run.OwnAgent, run.PerHost, len(run.Hosts), len(run.Hostfiles)}, options)
	}
}

func TestMPIRunReadsVariables(t *testing.T) {
	pairs := func(assignments []shell.Assignment) (texts []string) {
		for _, a := range assignments {
			texts = append(texts, a.Name+"="+a.Value.Text)
		}
		return texts
	}
	run := onlyRun(t, `mpirun -x PATH -x A=1 -x "B=x y" --mca pml cm app -x C=3`)
	assert.Equal(t, []string{"PATH"}, run.Forwards)
	assert.Equal(t, []string{"A=1", "B=x y"}, pairs(run.Exports))
	assert.Equal(t, []string{"pml=cm"}, pairs(run.MCA))
	assert.Equal(t, []string{"A=1", "B=2"}, pairs(onlyRun(t, "mpiexec -genv A 1 -env B=2 app").Exports))
	assert.False(t, onlyRun(t, "mpirun -x A=$B app").Exports[0].Value.Known)
}

func TestMPIRunTellsTheImplementation(t *testing.T) {
	text := func(word *shell.Word) string {
		if word == nil {
			return ""
		}
		return word.Text
	}
	for script, want := range map[string][2]string{
		"mpirun -n 2 app -ppn 2 --mca a b":     {},
		"horovodrun -np 2 --hosts a:2 app":     {},
		"mpiexec.hydra -n 2 app":               {"mpiexec.hydra", ""},
		"mpirun -ppn 2 app":                    {"-ppn", ""},
		"/usr/lib64/mpich/bin/mpirun -n 2 app": {"/usr/lib64/mpich/bin/mpirun", ""},
		"mpirun --allow-run-as-root app":       {"", "--allow-run-as-root"},
		"/opt/openmpi/bin/mpirun -n 2 app":     {"", "/opt/openmpi/bin/mpirun"},
	} {
		run := onlyRun(t, script)
		assert.Equal(t, want, [2]string{text(run.HydraWord), text(run.OpenMPIWord)}, script)
	}
}

func TestRankCountIgnoresOtherOptionsAndTheProgramsOwn(t *testing.T) {
	others := rapid.SliceOfN(rapid.SampledFrom([]string{"-x PATH", "-x N=3", "--mca btl self", "--bind-to none", "-q", "-genv A 7", "--map-by node", "-N 2"}), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		ranks := rapid.Int64Range(1, 1<<20).Draw(t, "ranks")
		line := strings.Join([]string{
			"mpirun", strings.Join(others.Draw(t, "before"), " "), "-np", strconv.FormatInt(ranks, 10), strings.Join(others.Draw(t, "after"), " "), "app -np 5 -n 6",
		}, " ")
		assert.Equal(t, ranks, runsOf(strings.Fields(line)...)[0].Ranks)
		assert.Equal(t, ranks, runsOf("bash", "-c", "sh -c '"+line+"'")[0].Ranks)
	})
}

func TestAnyMPIRunLineGivesASaneCount(t *testing.T) {
	words := rapid.SampledFrom([]string{"-np", "-x", "-genv", "--mca", "--map-by", "-H", ":", "--", "-", "=", "--np=", "-x=", "", "4", "-4", "ppr:", "$(N)", "app"})
	rapid.Check(t, func(t *rapid.T) {
		for _, run := range runsOf(append([]string{"mpirun"}, rapid.SliceOfN(words, 0, 8).Draw(t, "words")...)...) {
			assert.Zero(t, run.Ranks%4)
			assert.GreaterOrEqual(t, run.Ranks, int64(0))
		}
	})
}
