package pod

import (
	"iter"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	coreValidation = "kubernetes/kubernetes: pkg/apis/core/validation/validation.go"
	refusedLate    = "The API server refuses such a pod. A custom resource that holds the template is accepted all the same, and never gets its pods."
)

// checkedAsWritten reports whether the template itself is validated, before any pod exists and so
// before a LimitRange or a pod webhook can complete it.
func checkedAsWritten(role *workload.Role) bool {
	switch w := role.Workload; w.Kind {
	case workload.BatchJob, workload.JobSet, workload.Deployment, workload.StatefulSet:
		return true
	case workload.VolcanoJob:
		// Huawei's Volcano bundle has no webhook.
		return !analysis.UsesNPUs(w)
	case workload.MPIJob:
		// The launcher becomes a batch Job.
		return role == w.MPI.Launcher
	}
	return false
}

// roles yields the roles whose template an API server will see.
func roles(p *rule.Pass) iter.Seq[*workload.Role] {
	return func(yield func(*workload.Role) bool) {
		for _, role := range p.Workload.Roles {
			if (role.Replicas != 0 || checkedAsWritten(role)) && !yield(role) {
				return
			}
		}
	}
}

func containers(p *rule.Pass) iter.Seq[*workload.Container] {
	return func(yield func(*workload.Container) bool) {
		for role := range roles(p) {
			for _, c := range role.All {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// outside reports whether a value is written and is none of the legal ones.
func outside[T ~string](value T, legal []string) bool {
	return value != "" && !slices.Contains(legal, string(value))
}

// reportChoice reports a value that is outside its field's choices.
func reportChoice[T ~string](p *rule.Pass, at manifest.Path, value T, legal []string) {
	_, field := at.Split()
	finding := p.Reportf(at, "%s cannot be %.60q%s", field.Key, value, suggest.Hint(string(value), legal)).Helpf("use one of: %s", strings.Join(legal, ", "))
	if i := slices.IndexFunc(legal, func(choice string) bool { return strings.EqualFold(choice, string(value)) }); i >= 0 {
		finding.WithFix(manifest.Set(at, legal[i]))
	}
}

// written counts the alternatives that are set.
func written(alternatives ...bool) int {
	n := 0
	for _, set := range alternatives {
		if set {
			n++
		}
	}
	return n
}
