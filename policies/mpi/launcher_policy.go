package mpi

import (
	"slices"

	mpiapi "github.com/kubeflow/mpi-operator/pkg/apis/kubeflow/v2beta1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

var (
	launcherPolicyPath = workload.SpecPath.Field("launcherCreationPolicy")
	launcherPolicies   = []string{string(mpiapi.LauncherCreationPolicyAtStartup), string(mpiapi.LauncherCreationPolicyWaitForWorkersReady)}
)

// LauncherPolicy stands in for an enum that the CRD lacks.
var LauncherPolicy = rule.Rule{
	ID:       "mpi-launcher-policy",
	Severity: rule.Warning,
	Summary:  "launcherCreationPolicy is AtStartup or WaitForWorkersReady.",
	Why:      "Nothing checks the value, and the operator takes any other to mean WaitForWorkersReady.",
	Source:   operatorSource,
	Kinds:    mpiJobs,
	Check: func(p *rule.Pass) {
		if policy := string(p.Workload.MPI.Spec.LauncherCreationPolicy); !slices.Contains(launcherPolicies, policy) {
			p.Reportf(launcherPolicyPath, "%.60q is no launcherCreationPolicy, and acts as WaitForWorkersReady%s", policy, suggest.Hint(policy, launcherPolicies)).
				Helpf("use AtStartup or WaitForWorkersReady")
		}
	},
}
