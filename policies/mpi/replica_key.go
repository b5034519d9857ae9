package mpi

import (
	"slices"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var replicaKeys = []string{string(mpiapi.MPIReplicaTypeLauncher), string(mpiapi.MPIReplicaTypeWorker)}

// ReplicaKey catches what the schema cannot, since mpiReplicaSpecs is a map.
var ReplicaKey = rule.Rule{
	ID:       "mpi-replica-key",
	Severity: rule.Error,
	Summary:  "The keys of mpiReplicaSpecs are Launcher and Worker.",
	Why:      "The API server keeps any other key and the operator ignores it, so those pods are never made.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		job := p.Workload.MPI
		stray := strayKeys(job)
		for _, key := range stray {
			at := replicaSpecsPath.Field(key)
			finding := p.Reportf(at, "the MPI Operator ignores %.60q, and makes no pods for it%s", key, suggest.Hint(key, replicaKeys)).AtKey().
				Helpf("the only keys are Launcher and Worker")
			meant := suggest.Closest(key, replicaKeys)
			rivals := len(stray) > len(replicaKeys) || slices.ContainsFunc(stray, func(other string) bool { return other != key && suggest.Closest(other, replicaKeys) == meant })
			if meant != "" && !rivals && job.Spec.MPIReplicaSpecs[mpiapi.MPIReplicaType(meant)] == nil {
				finding.WithFix(manifest.Move(at, replicaSpecsPath.Field(meant)))
			}
		}
	},
}

func strayKeys(job *workload.MPI) []string {
	var stray []string
	for key := range job.Spec.MPIReplicaSpecs {
		if !slices.Contains(replicaKeys, string(key)) {
			stray = append(stray, string(key))
		}
	}
	slices.Sort(stray)
	return stray
}
