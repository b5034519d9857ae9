package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Verdict is what the rules say of one object.
type Verdict struct {
	Findings []*rule.Finding
	// Workload is nil if the object is not a job that concerns us.
	Workload *workload.Workload
}

// Validate judges an object as it is written. With an error, some rules could not run, and the
// verdict holds what the others found.
func (e *Engine) Validate(ctx context.Context, in Input) (Verdict, error) {
	pass, decodeErr := e.newPass(ctx, in)
	var slips []*rule.Finding
	var slipErr error
	if in.Object.Source != nil {
		slips, slipErr = e.judge(pass, forFilesOnly)
	}
	if !slices.ContainsFunc(slips, (*rule.Finding).IsError) {
		if kind := in.Object.Kind; in.Object.Source != nil && (kind == "Deployment" || kind == "StatefulSet") {
			// The schema rules report the ones that concern us, so this one does not.
			decodeErr = nil
		}
		findings, err := e.judge(pass, forAnyObject)
		return Verdict{append(slips, findings...), pass.Workload}, errors.Join(decodeErr, slipErr, err)
	}
	verdict, err := e.judgeDespite(slips, pass, decodeErr == nil)
	verdict.Findings = append(slips, verdict.Findings...)
	return verdict, errors.Join(slipErr, err)
}

// judgeDespite judges an object that breaks its schema. A misspelt field would otherwise be
// reported twice: as unknown, and as missing.
func (e *Engine) judgeDespite(slips []*rule.Finding, written *rule.Pass, decodes bool) (Verdict, error) {
	judged := written
	if !decodes {
		judged = e.asMeant(slips, written)
	}
	findings, err := e.judge(judged, forAnyObject)
	if decodes {
		findings = e.dropExplained(findings, slips, written)
	}
	flagged := make(map[manifest.Path]bool)
	for _, slip := range slips {
		flagged[slip.Path] = flagged[slip.Path] || slip.IsError()
	}
	findings = slices.DeleteFunc(findings, func(f *rule.Finding) bool {
		if f.Object == judged.Object {
			f.Object = written.Object
		}
		return f.Object == written.Object && flagged[f.Path]
	})
	return Verdict{findings, judged.Workload}, err
}

// asMeant repairs the slips. What still does not decode is explained by one, and gets the document rules alone.
func (e *Engine) asMeant(slips []*rule.Finding, written *rule.Pass) *rule.Pass {
	meant := written.Object
	for _, slip := range slips {
		if repaired, _, err := meant.Patched(slip.Fix); err == nil {
			meant = repaired
		}
	}
	pass, _ := e.newPass(written.Context, Input{Object: meant, Inventory: written.Inventory, Request: written.Request})
	return pass
}

// dropExplained leaves out the findings that go away once the slips are repaired.
func (e *Engine) dropExplained(findings, slips []*rule.Finding, written *rule.Pass) []*rule.Finding {
	// A missing default stays: it shows what the slip costs once the API server has pruned it.
	inDoubt := func(f *rule.Finding) bool { return f.IsError() || !e.IsMutator(f.Rule) }
	doubted := make(map[string]bool)
	for _, f := range findings {
		if inDoubt(f) {
			doubted[f.Rule] = true
		}
	}
	if len(doubted) == 0 {
		return findings
	}
	confirmed, err := e.judge(e.asMeant(slips, written), func(r *configured) bool { return doubted[r.ID] })
	if err != nil {
		return findings
	}
	stays := make(map[findingKey]bool)
	for _, f := range confirmed {
		stays[findingKey{f.Rule, f.Path}] = true
	}
	return slices.DeleteFunc(findings, func(f *rule.Finding) bool { return inDoubt(f) && !stays[findingKey{f.Rule, f.Path}] })
}

type findingKey struct {
	rule string
	path manifest.Path
}

func forFilesOnly(r *configured) bool { return r.FilesOnly }
func forAnyObject(r *configured) bool { return !r.FilesOnly }

// judge runs the rules that are chosen.
func (e *Engine) judge(pass *rule.Pass, chosen func(*configured) bool) ([]*rule.Finding, error) {
	var findings []*rule.Finding
	var failures []error
	for _, r := range e.active {
		if !chosen(r) {
			continue
		}
		reported, err := r.run(pass)
		if err != nil {
			failures = append(failures, err)
		}
		for _, finding := range reported {
			finding.Severity = r.severity(finding.Severity)
			// A mutator's note announces an injection, so it is untrue where none will happen.
			if finding.Severity == rule.Note && r.Injection != rule.NeverInjected && !pass.Injects(r.ID) {
				continue
			}
			findings = append(findings, finding)
		}
	}
	return findings, errors.Join(failures...)
}
