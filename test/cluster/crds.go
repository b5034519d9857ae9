package cluster

import (
	"fmt"
	"path/filepath"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// CRDs is the set of custom resource definitions that one system installs.
type CRDs struct {
	// requiredBy is the folder whose go.mod pins the module. With no module, paths are in this project.
	requiredBy, module string
	paths              []string
}

const operators = "test/tools/operators"

// The CRDs of each system, from its Go module. Each large one adds about a second to start-up.
var (
	Volcano = CRDs{"test/tools/volcano", "volcano.sh/volcano", []string{"config/crd/volcano/bases"}}
	// VolcanoFlow is for Volcano's controller, which waits for JobFlow and JobTemplate.
	VolcanoFlow = CRDs{"test/tools/volcano", "volcano.sh/volcano", []string{"config/crd/jobflow/bases"}}
	MPI         = CRDs{".", "github.com/kubeflow/mpi-operator", []string{"manifests/base/kubeflow.org_mpijobs.yaml"}}
	// Kueue serves v1beta1 and v1beta2 with no conversion between them: a field of only one is pruned from the other.
	Kueue   = CRDs{".", "sigs.k8s.io/kueue", []string{"config/components/crd/bases"}}
	JobSet  = CRDs{operators, "sigs.k8s.io/jobset", []string{"config/components/crd/bases"}}
	PyTorch = CRDs{operators, "github.com/kubeflow/training-operator", []string{"manifests/base/crds/kubeflow.org_pytorchjobs.yaml"}}
	Train   = CRDs{operators, "github.com/kubeflow/trainer/v2", []string{"manifests/base/crds/trainer.kubeflow.org_trainjobs.yaml"}}
	Ray     = CRDs{operators, "github.com/ray-project/kuberay/ray-operator", []string{"config/crd/bases/ray.io_rayjobs.yaml"}}
	// RayCluster is for Kueue's RayJob controller, which waits for it.
	RayCluster = CRDs{operators, Ray.module, []string{"config/crd/bases/ray.io_rayclusters.yaml"}}
	// Ascend is a stand-in with no schema, as the Ascend operator is not published as a Go module.
	Ascend = CRDs{paths: []string{"test/cluster/ascendjob.yaml"}}

	// All serves every kind of job that hpcpolicy knows, and their queues.
	All = []CRDs{Volcano, MPI, Kueue, JobSet, PyTorch, Train, Ray, Ascend}
)

// Paths returns the files and folders that hold the definitions.
func (set CRDs) Paths() (paths []string, err error) {
	dir, err := Root()
	if set.module != "" {
		dir, err = ModuleDir(set.requiredBy, set.module)
	}
	for _, path := range set.paths {
		paths = append(paths, filepath.Join(dir, path))
	}
	return paths, err
}

// Install adds CRDs to a running cluster, and returns once they are served.
func (c *Cluster) Install(sets ...CRDs) error {
	var paths []string
	for _, set := range sets {
		own, err := set.Paths()
		if err != nil {
			return err
		}
		paths = append(paths, own...)
	}
	_, err := envtest.InstallCRDs(c.Config, envtest.CRDInstallOptions{Paths: paths, ErrorIfPathMissing: true, MaxTime: 3 * time.Minute})
	if err != nil {
		return fmt.Errorf("installing CRDs: %w", err)
	}
	return nil
}
