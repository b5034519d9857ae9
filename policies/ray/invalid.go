package ray

import (
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// maxName leaves room for the suffix of the job's RayCluster.
const maxName = 47

// Invalid is a warning because KubeRay has added these checks release by release.
var Invalid = rule.Rule{
	ID:       "ray-invalid",
	Severity: rule.Warning,
	Summary:  "A RayJob passes the validation that KubeRay runs after the API server has accepted it.",
	Why:      "KubeRay v1.6 makes no cluster for such a job. Older releases make fewer of these checks.",
	Source:   "ray-project/kuberay: ray-operator/controllers/ray/utils/validation.go",
	Kinds:    rayJobs,
	Check: func(p *rule.Pass) {
		w, ray := p.Workload, p.Workload.Ray
		if name := w.FinalName(); len(name) > maxName || name != "" && len(validation.IsDNS1035Label(name)) > 0 {
			p.Reportf(w.NamePath(), "KubeRay refuses the name %.100q, of %d characters", name, len(name)).
				Helpf("keep it to %d lower-case letters, digits and dashes, with a letter first", maxName)
		}
		// Kueue has a rule of its own about the shutdown.
		if !ray.ShutdownAfterJobFinishes && (ray.TTLSecondsAfterFinished > 0 || ray.Suspend) && (ray.RayClusterSpec == nil || !analysis.KueueManages(p)) {
			field := "ttlSecondsAfterFinished"
			if ray.Suspend {
				field = "suspend"
			}
			p.Reportf(workload.SpecPath.Field(field), "KubeRay refuses %s on a job that keeps its cluster", field).Helpf("set shutdownAfterJobFinishes to true, or remove %s", field)
		}
		if ray.RayClusterSpec == nil {
			if len(ray.ClusterSelector) == 0 {
				p.Reportf(workload.SpecPath, "the job has no cluster to run on").AtKey().Helpf("add rayClusterSpec or clusterSelector")
			}
			return
		}
		for i := range ray.RayClusterSpec.WorkerGroupSpecs {
			group := &ray.RayClusterSpec.WorkerGroupSpecs[i]
			if least := ptr.Deref(group.MinReplicas, 0); least > ptr.Deref(group.MaxReplicas, least) {
				p.Reportf(w.Roles[i+1].Path.Field("minReplicas"), "minReplicas is %d, above maxReplicas of %d", least, *group.MaxReplicas).Helpf("lower it, or raise maxReplicas")
			}
		}
	},
}
