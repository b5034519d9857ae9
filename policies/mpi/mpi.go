// Package mpi holds the rules about the MPI Operator's MPIJob. The one about workers that outlive
// the job is also a mutator, so it is in package mutators.
package mpi

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("mpi", "The MPI Operator has no webhook, so a cluster accepts almost any MPIJob. A faulty one then gets no pods, or pods that cannot reach each other.", examples,
	&RetiredAPI, &Invalid, &ReplicaKey, &LauncherPolicy, &TemplateRestart, &ReservedVolume, &NameTaken, &GangSize,
	&RanksExceedSlots, &IdleWorkers, &WrongImplementation, &Hosts, &FirstContainer, &RunAsRoot,
	&WorkerWithoutSSHD, &SSHPort, &NonRootSSHD, &SSHDChroot, &SSHPathUser, &SSHFSGroup, &Istio,
	&LauncherGPUs, &NoSharedMemory, &SlotsOverCPUs, &SlotsUnderGPUs,
)

var (
	mpiJobs          = []workload.Kind{workload.MPIJob}
	replicaSpecsPath = workload.SpecPath.Field("mpiReplicaSpecs")
	slotsPath        = workload.SpecPath.Field("slotsPerWorker")
)

const operatorSource = "kubeflow/mpi-operator: pkg/controller/mpi_job_controller.go"

// mainContainer is the one that the operator gives keys and variables. It is nil if the role is absent or empty.
func mainContainer(role *workload.Role) *workload.Container {
	if role == nil || role.Replicas < 1 || len(role.Containers) == 0 {
		return nil
	}
	return role.Containers[0]
}

// pair returns the main containers of a job that has both a launcher and workers.
func pair(job *workload.MPI) (launcher, worker *workload.Container, ok bool) {
	launcher, worker = mainContainer(job.Launcher), mainContainer(job.Worker)
	return launcher, worker, launcher != nil && worker != nil
}
