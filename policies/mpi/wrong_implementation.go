package mpi

import (
	"strings"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// WrongImplementation reads the kind of mpirun from its name and from options that only one kind has.
var WrongImplementation = rule.Rule{
	ID:       "mpi-wrong-implementation",
	Severity: rule.Warning,
	Summary:  "mpiImplementation names the MPI whose mpirun the launcher runs.",
	Why: "The operator hands over the list of workers in a variable and a format that only that MPI reads. Any other mpirun starts every rank in the launcher's pod, and the workers stay idle. " +
		"The rule passes over an mpirun that is given hosts of its own.",
	Source: operatorSource,
	Kinds:  mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		launcher, _, ok := pair(job)
		if !ok {
			return
		}
		for _, run := range analysis.MPIRuns(launcher) {
			word := foreignWord(job, run)
			if word == nil || run.Partial || len(run.Hosts)+len(run.Hostfiles) > 0 || analysis.SetsVariable(launcher, analysis.HostfileVariables...) {
				continue
			}
			owner, meant := "Open MPI", "OpenMPI"
			if word == run.HydraWord {
				owner, meant = "Intel MPI and MPICH", "Intel or MPICH"
			}
			at, verb := workload.SpecPath.Field("mpiImplementation"), "is"
			if job.Written.MPIImplementation == "" {
				at, verb = word.Path, "defaults to"
			}
			option, _, _ := strings.Cut(word.Text, "=")
			p.Reportf(at, "%s belongs to %s, but mpiImplementation %s %s, so no rank will run on a worker", option, owner, verb, job.Spec.MPIImplementation).
				AtWord(option).Helpf("set spec.mpiImplementation to %s", meant)
			return
		}
	},
}

// foreignWord returns the word that shows an mpirun to be of another MPI than the job's, or nil.
func foreignWord(job *workload.MPI, run *analysis.MPIRun) *shell.Word {
	switch job.Spec.MPIImplementation {
	case mpiapi.MPIImplementationOpenMPI:
		if run.OpenMPIWord == nil {
			return run.HydraWord
		}
	case mpiapi.MPIImplementationIntel, mpiapi.MPIImplementationMPICH:
		if run.HydraWord == nil {
			return run.OpenMPIWord
		}
	}
	return nil
}
