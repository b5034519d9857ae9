package pytorch

import (
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Size is a warning because gang scheduling is an option of the operator, and a job can be scaled later.
var Size = rule.Rule{
	ID:       "pytorch-size",
	Severity: rule.Warning,
	Summary:  "A PyTorchJob has the pods that its gang and its elasticPolicy wait for.",
	Why: "A gang larger than the job is never scheduled. torchrun waits for minReplicas nodes, and refuses a range that runs backwards. " +
		"With metrics, an autoscaler raises the workers to minReplicas.",
	Source: "kubeflow/training-operator: pkg/controller.v1/pytorch/elastic.go, pkg/controller.v1/common/job.go",
	Kinds:  pytorchJobs,
	Check: func(p *rule.Pass) {
		spec, pods := p.Workload.PyTorch, p.Workload.Pods()
		if elastic := spec.ElasticPolicy; elastic != nil {
			at, least := workload.SpecPath.Field("elasticPolicy", "minReplicas"), ptr.Deref(elastic.MinReplicas, 0)
			if most := ptr.Deref(elastic.MaxReplicas, least); least > most {
				p.Reportf(at, "minReplicas is %d, above maxReplicas of %d", least, most).Helpf("lower it, or raise maxReplicas")
			} else if int64(least) > pods && len(elastic.Metrics) == 0 {
				p.Reportf(at, "torchrun waits for %d nodes, but the replicas add up to %d", least, pods).Helpf("lower minReplicas, or raise Worker.replicas")
			}
		} else if gang := spec.RunPolicy.SchedulingPolicy; gang != nil && int64(ptr.Deref(gang.MinAvailable, 0)) > pods {
			p.Reportf(workload.SpecPath.Field("runPolicy", "schedulingPolicy", "minAvailable"), "minAvailable is %d, but the replicas add up to %d", *gang.MinAvailable, pods).
				Helpf("set it to %d, or leave it out", pods)
		}
	},
}
