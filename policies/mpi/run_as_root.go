package mpi

import (
	"path"
	"slices"
	"strings"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// RunAsRoot needs the user to be written, since an image's is unknown.
var RunAsRoot = rule.Rule{
	ID:       "mpi-run-as-root",
	Severity: rule.Warning,
	Summary:  "Open MPI's mpirun is allowed to run as root where runAsUser is 0.",
	Why:      "It refuses to start otherwise, unless the image sets OMPI_ALLOW_RUN_AS_ROOT or wraps the program.",
	Source:   "open-mpi/ompi: docs/man-openmpi/man1/mpirun.1.rst",
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher := mainContainer(job.Launcher)
		if launcher == nil || job.Spec.MPIImplementation != mpiapi.MPIImplementationOpenMPI || !analysis.UserOf(launcher).Root ||
			mayHaveHiddenSettings(launcher) || analysis.SetsVariable(launcher, "OMPI_ALLOW_RUN_AS_ROOT") || changesUser(launcher) {
			return
		}
		allows := func(arg shell.Word) bool { return strings.HasSuffix(arg.Text, "-allow-run-as-root") }
		for _, run := range analysis.MPIRuns(launcher) {
			if !run.Partial && !run.IsHorovod() && run.HydraWord == nil && !slices.ContainsFunc(run.Args(), allows) {
				p.Reportf(run.Words[0].Path, "the launcher is root, which %s refuses", run.Program()).AtWord(run.Program()).Helpf("add --allow-run-as-root")
				return
			}
		}
	},
}

func changesUser(c *workload.Container) bool {
	return slices.ContainsFunc(slices.Concat(c.Command, c.Args), func(item string) bool {
		return slices.ContainsFunc(strings.Fields(item), func(word string) bool {
			return slices.Contains([]string{"su", "sudo", "gosu", "runuser", "setpriv"}, path.Base(word))
		})
	})
}
