package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Partition leaves counts below 1 to the CRD.
var Partition = rule.Rule{
	ID:       "volcano-partition",
	Severity: rule.Error,
	Summary:  "A task's partitions add up to its replicas and its minAvailable.",
	Why:      "Volcano's webhook refuses the job.",
	Source:   admissionSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		for i, role := range p.Workload.Roles {
			task := &p.Workload.Volcano.Written.Tasks[i]
			policy := task.PartitionPolicy
			if policy == nil || policy.TotalPartitions < 1 || policy.PartitionSize < 1 {
				continue
			}
			size := int64(policy.PartitionSize)
			total, least := int64(policy.TotalPartitions)*size, int64(policy.MinPartitions)*size
			switch {
			case total != role.Replicas:
				p.Reportf(role.ReplicasPath, "replicas is %d, but %d partitions of %d make %d", role.Replicas, policy.TotalPartitions, size, total).
					Helpf("make replicas equal totalPartitions times partitionSize")
			case least > total:
				p.Reportf(role.Path.Field("partitionPolicy", "minPartitions"), "minPartitions is %d, but there are only %d", policy.MinPartitions, policy.TotalPartitions).
					Helpf("lower it")
			case least > 0 && task.MinAvailable != nil && int64(*task.MinAvailable) != least && int64(*task.MinAvailable) <= total:
				p.Reportf(role.Path.Field("minAvailable"), "minAvailable is %d, but minPartitions asks for %d", *task.MinAvailable, least).
					Helpf("leave minAvailable out")
			}
		}
	},
}
