package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// QuotaUnspecified keeps quiet where a LimitRange may fill in the value.
var QuotaUnspecified = rule.Rule{
	ID:       "volcano-quota-unspecified",
	Severity: rule.Warning,
	Summary:  "Under a ResourceQuota on CPU or memory, every container says how much it needs.",
	Why: "The API server refuses a pod that the quota cannot count, so the job is accepted and gets no pods. " +
		"The rule keeps quiet if the namespace has a LimitRange, which may supply defaults.",
	Source: "kubernetes/kubernetes: pkg/quota/v1/evaluator/core/pods.go",
	Kinds:  volcanoOnly,
	Check:  analysis.RequireQuotaResources,
}
