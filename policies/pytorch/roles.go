package pytorch

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	roleNames    = []string{"Master", "Worker"}
	replicaSpecs = workload.SpecPath.Field("pytorchReplicaSpecs")
)

// Roles is an error only where every release of the operator objects.
var Roles = rule.Rule{
	ID:       "pytorch-roles",
	Severity: rule.Error,
	Summary:  "A PyTorchJob's roles are Master, with one replica, and Worker.",
	Why: refused + " A role in the wrong case, a Master with no replicas field and a Worker with no pods are warnings, " +
		"since only some releases refuse them.",
	Source: webhookSource,
	Kinds:  pytorchJobs,
	Check: func(p *rule.Pass) {
		if len(p.Workload.Roles) == 0 {
			p.Reportf(replicaSpecs, "the job has no roles").Helpf("add Master, Worker or both under pytorchReplicaSpecs")
		}
		for _, role := range p.Workload.Roles {
			checkRole(p, role)
		}
	},
}

func checkRole(p *rule.Pass, role *workload.Role) {
	switch meant := suggest.Closest(role.Name, roleNames); {
	case meant != role.Name:
		finding := p.Reportf(role.Path, "a PyTorchJob has no role %q%s", role.Name, suggest.Hint(role.Name, roleNames)).AtKey().Helpf("use Master or Worker")
		if strings.EqualFold(meant, role.Name) && p.Workload.Role(meant) == nil {
			finding.As(rule.Warning).WithFix(manifest.Move(role.Path, replicaSpecs.Field(meant)))
		}
	case meant == "Master" && role.Replicas != 1:
		p.Reportf(role.ReplicasPath, "Master has %d replicas, but must have 1", role.Replicas).Helpf("set it to 1, and put the other pods under Worker")
	case meant == "Master" && p.Workload.PyTorch.ReplicaSpecs[meant].Replicas == nil:
		p.Reportf(role.ReplicasPath, "Master has no replicas field, which the operator's webhook requires").Helpf("add replicas: 1").
			As(rule.Warning).WithFix(manifest.Set(role.ReplicasPath, 1))
	case role.Replicas < 1:
		p.Reportf(role.ReplicasPath, "Worker has %d replicas, which the operator's webhook refuses from v1.9", role.Replicas).
			Helpf("remove the role, or give it a replica").As(rule.Warning)
	}
}
