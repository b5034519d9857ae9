package workload

import (
	"strings"

	mpi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// MPI is an MPIJob as its operator defaults it.
type MPI struct {
	*mpi.MPIJob
	// Written is the spec before those defaults.
	Written *mpi.MPIJobSpec
	// Launcher and Worker are nil if absent. The operator ignores any other key, so it is no role.
	Launcher, Worker *Role
}

func adaptMPI(object *manifest.Object) (*Workload, error) {
	decoded, err := manifest.Decode[job[mpi.MPIJobSpec]](object)
	if err != nil {
		return nil, err
	}
	// Defaulting only fills in fields of the spec and of each replica spec, so those alone are copied.
	defaulted := &mpi.MPIJob{ObjectMeta: decoded.Metadata, Spec: decoded.Spec}
	defaulted.Name = finalName(&decoded.Metadata)
	if decoded.Spec.MPIReplicaSpecs != nil {
		defaulted.Spec.MPIReplicaSpecs = make(map[mpi.MPIReplicaType]*mpi.ReplicaSpec)
	}
	for key, replica := range decoded.Spec.MPIReplicaSpecs {
		if replica != nil {
			defaulted.Spec.MPIReplicaSpecs[key] = ptr.To(*replica)
		}
	}
	mpi.SetDefaults_MPIJob(defaulted)

	w := &Workload{
		ObjectMeta:  decoded.Metadata,
		MPI:         &MPI{MPIJob: defaulted, Written: &decoded.Spec},
		SuspendPath: SpecPath.Field("runPolicy", "suspend"),
		Suspended:   ptr.Deref(defaulted.Spec.RunPolicy.Suspend, false),
		ManagedBy:   ptr.Deref(defaulted.Spec.RunPolicy.ManagedBy, ""),
	}
	w.MPI.Launcher = addMPIRole(w, mpi.MPIReplicaTypeLauncher)
	w.MPI.Worker = addMPIRole(w, mpi.MPIReplicaTypeWorker)
	return w, nil
}

func addMPIRole(w *Workload, key mpi.MPIReplicaType) *Role {
	replica := w.MPI.Spec.MPIReplicaSpecs[key]
	if replica == nil {
		return nil
	}
	role := newRole(string(key), count(replica.Replicas, 0), &replica.Template, SpecPath.Field("mpiReplicaSpecs", string(key)))
	role.RestartPolicy = corev1.RestartPolicy(replica.RestartPolicy)
	role.controllerLabels = func() map[string]string {
		labels := map[string]string{}
		if key == mpi.MPIReplicaTypeLauncher {
			labels = batchLabels(childName(w.Name, "launcher"))
		}
		labels[mpi.OperatorNameLabel] = mpi.OperatorName
		labels[mpi.JobNameLabel] = orVaries(w.Name)
		labels[mpi.JobRoleLabel] = strings.ToLower(string(key))
		if key == mpi.MPIReplicaTypeWorker || ptr.Deref(w.MPI.Spec.RunLauncherAsWorker, false) {
			labels[mpi.ReplicaIndexLabel] = Varies
		}
		return labels
	}
	w.Roles = append(w.Roles, role)
	return role
}

func childName(parent, suffix string) string {
	if parent == "" {
		return ""
	}
	return parent + "-" + suffix
}
