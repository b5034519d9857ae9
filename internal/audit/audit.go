// Package audit takes the jobs that are already in a cluster through the engine.
package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Auditor checks one namespace, or all if Namespace is "".
type Auditor struct {
	Linter    *lint.Linter
	Cluster   *live.Snapshot
	Namespace string
}

// Audit checks the targets, or with none every kind of job. A kind that cannot be listed for lack
// of rights or of its CRD gives a note.
func (a *Auditor) Audit(ctx context.Context, targets []Target) (*report.Report, error) {
	if len(targets) == 0 {
		for i := range workload.APIs {
			targets = append(targets, Target{API: &workload.APIs[i]})
		}
	}
	result := &report.Report{}
	var unserved, forbidden []string
	for _, target := range targets {
		switch err := a.audit(ctx, target, result); {
		case err == nil:
		case target.Name == "" && apierrors.IsNotFound(err):
			unserved = append(unserved, string(target.API.Kind))
		case target.Name == "" && apierrors.IsForbidden(err):
			forbidden = append(forbidden, string(target.API.Kind))
		default:
			return nil, fmt.Errorf("reading %s: %w", strings.TrimSpace(string(target.API.Kind)+" "+target.Name), err)
		}
	}
	var gaps []string
	if len(unserved) > 0 {
		gaps = append(gaps, "the cluster does not serve these kinds: "+strings.Join(unserved, ", "))
	}
	if len(forbidden) > 0 {
		gaps = append(gaps, "you may not list these kinds, so they were not checked: "+strings.Join(forbidden, ", "))
	}
	a.Linter.NoteUnknown(result, gaps)
	return result, nil
}

func (a *Auditor) audit(ctx context.Context, target Target, result *report.Report) error {
	for page, err := range a.Cluster.Jobs(ctx, target.API, a.Namespace, target.Name) {
		if err != nil {
			return err
		}
		for _, checked := range parallel.Map(page, func(object *manifest.Object) (checked report.Report) {
			defer a.Linter.Done.Add(1)
			if target.Name != "" || needsAudit(object) {
				checked = a.check(ctx, object)
			}
			return checked
		}) {
			result.Findings = append(result.Findings, checked.Findings...)
			result.Summary.Add(checked.Summary)
		}
	}
	return nil
}

func (a *Auditor) check(ctx context.Context, object *manifest.Object) (checked report.Report) {
	e := a.Linter.Engine
	verdict, err := e.Validate(ctx, engine.Input{Object: object, Inventory: a.Cluster})
	if verdict.Workload != nil || err != nil {
		checked.Summary.Jobs = 1
	}
	if err != nil {
		checked.Findings = a.Linter.Failed(object, err)
	}
	for _, f := range verdict.Findings {
		// Nothing will be injected into a job that exists.
		if f.Severity > rule.Note || !e.IsMutator(f.Rule) {
			checked.Findings = append(checked.Findings, lint.Place(lint.InJob(f, object)))
		}
	}
	return checked
}

type (
	outline struct {
		Metadata struct {
			Owners []metav1.OwnerReference `json:"ownerReferences"`
		} `json:"metadata"`
		Status struct {
			Conditions []condition `json:"conditions"`
			// Volcano has a phase, and Ray a status of its own.
			State struct {
				Phase string `json:"phase"`
			} `json:"state"`
			JobStatus string `json:"jobStatus"`
		} `json:"status"`
	}
	condition struct {
		Type   string `json:"type"`
		Status string `json:"status"`
	}
)

// needsAudit leaves out a job that has succeeded, and one whose parent's verdict covers it.
func needsAudit(object *manifest.Object) bool {
	o, err := manifest.Decode[outline](object)
	if err != nil {
		return true
	}
	isChild := slices.ContainsFunc(o.Metadata.Owners, workload.IsJob)
	succeeded := o.Status.State.Phase == "Completed" || o.Status.JobStatus == "SUCCEEDED" || slices.ContainsFunc(o.Status.Conditions, func(c condition) bool {
		return c.Status == "True" && (c.Type == "Complete" || c.Type == "Completed" || c.Type == "Succeeded")
	})
	return !isChild && !succeeded
}
