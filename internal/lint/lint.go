// Package lint takes files through the engine: it finds and reads them, tells manifests from
// templates, places each finding on its line, honours ignore comments, and applies fixes.
package lint

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Linter checks files.
type Linter struct {
	Engine *engine.Engine
	// Inventory holds files that are consulted and not checked.
	Inventory []Input
	// Cluster is nil offline.
	Cluster inventory.Inventory
	// Done counts the files finished, for whoever shows progress.
	Done atomic.Int64
}

// run is the state that the files of one call share.
type run struct {
	*Linter
	given, others *inventory.Index
	consulted     []Input
	// linted maps the absolute path of each input to its name, if there is inventory to tell them from.
	linted  map[string]string
	holders map[string]*holder
	patches patchFinder
}

func (l *Linter) newRun(inputs []Input) *run {
	r := &run{Linter: l, holders: make(map[string]*holder)}
	r.linted = make(map[string]string)
	if len(l.Inventory) > 0 {
		for _, in := range inputs {
			r.linted[absolute(in.Name)] = in.Name
		}
	}
	// A file that is both linted and inventory goes by one name.
	for _, in := range l.Inventory {
		if name, ok := r.linted[absolute(in.Name)]; ok {
			in.Name = name
		}
		r.consulted = append(r.consulted, in)
	}
	r.given = r.index(r.consulted)
	if len(inputs)+len(l.Inventory) > 1 {
		r.others = r.index(inputs)
	}
	return r
}

// outcome is what is kept of a file once it is checked. Its objects are not.
type outcome struct {
	findings   []report.Finding
	summary    report.Summary
	unreadable error
	// commented is the file's text, if it has ignore comments to account for.
	commented *source
	rewrite   *Rewrite
	// declined says why each fix that was tried and not made was not.
	declined map[fixKey]error
}

func (c *check) outcome() outcome {
	o := outcome{findings: c.findings, summary: c.summary, unreadable: c.unreadable}
	if c.summary.Skipped == 0 && len(c.file.Problems) == 0 && len(c.source.ignores()) > 0 && mayBeManifest(c.file.Text) {
		o.commented = c.source
	}
	return o
}

// Lint checks the inputs as they are written.
func (l *Linter) Lint(ctx context.Context, inputs []Input) *report.Report {
	r := l.newRun(inputs)
	return r.collect(ctx, inputs, parallel.Map(inputs, func(in Input) outcome {
		defer l.Done.Add(1)
		return r.check(ctx, in).outcome()
	}))
}

func (r *run) collect(ctx context.Context, inputs []Input, outcomes []outcome) *report.Report {
	result := &report.Report{}
	parts := [][]report.Finding{r.checkDependants(ctx, inputs)}
	for i, o := range outcomes {
		if o.unreadable != nil {
			result.Unreadable = append(result.Unreadable, o.unreadable)
			continue
		}
		result.Files = append(result.Files, inputs[i].Name)
		result.Summary.Add(o.summary)
		parts = append(parts, o.findings, r.checkComments(o.commented))
	}
	result.Findings = slices.Concat(parts...)
	result.Sort()
	return result
}

func (r *run) checkComments(s *source) []report.Finding {
	if s == nil {
		return nil
	}
	var findings []report.Finding
	for _, comment := range slices.Concat(slices.Collect(maps.Values(s.ignores()))...) {
		if message, help := r.complaint(comment); message != "" {
			if f, on := r.own(&ignoreRule, message, help); on {
				f.Field = comment.rule
				s.locate(&f, comment.at, true)
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// own makes a finding of one of the linter's rules, unless the config has switched it off.
func (l *Linter) own(r *rule.Rule, message, help string) (f report.Finding, on bool) {
	severity := l.Engine.Grade(r.ID, r.Severity)
	return report.Finding{Rule: r.ID, Severity: severity, Message: message, Help: help}, severity != rule.Off
}

// Failed says that the rules could not all run on an object in a cluster.
func (l *Linter) Failed(object *manifest.Object, cause error) []report.Finding {
	f, on := l.own(&notCheckedRule, cause.Error(), "")
	if !on {
		return nil
	}
	f.Object = report.Object{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
	return []report.Finding{f}
}

// NoteUnknown adds what a cluster would not tell.
func (l *Linter) NoteUnknown(r *report.Report, gaps []string) {
	for _, gap := range gaps {
		if f, on := l.own(&clusterRule, gap, ""); on {
			r.Findings = append(r.Findings, f)
		}
	}
	r.Sort()
}
