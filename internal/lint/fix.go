package lint

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/splice"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// maxFixRounds bounds the chain of one fix uncovering the next: a misspelt map, then a field in it.
const maxFixRounds = 10

// Fix makes the certain fixes in memory, bar those of findings that the user has accepted. The
// report is of the files as they would be after the rewrites.
func (l *Linter) Fix(ctx context.Context, inputs []Input, accepted func(*report.Finding) bool) (*report.Report, []Rewrite) {
	r := l.newRun(inputs)
	outcomes := parallel.Map(inputs, func(in Input) outcome {
		defer l.Done.Add(1)
		_, after := r.fix(ctx, in, accepted)
		return after
	})
	var rewrites []Rewrite
	fixed, holderChanged := slices.Clone(inputs), false
	for i, o := range outcomes {
		if o.rewrite != nil {
			rewrites, fixed[i] = append(rewrites, *o.rewrite), fixed[i].with(o.rewrite.After)
			holderChanged = holderChanged || r.holders[inputs[i].Name] != nil
		}
	}
	if holderChanged && r.others != nil {
		// Jobs in other files were judged against the old objects, at their old lines.
		r = l.newRun(fixed)
		for i, c := range parallel.Map(fixed, func(in Input) outcome { return r.check(ctx, in).outcome() }) {
			c.summary.Fixed, c.declined = outcomes[i].summary.Fixed, outcomes[i].declined
			outcomes[i] = c
		}
	}
	for i := range outcomes {
		l.noteDeclined(&outcomes[i])
	}
	return r.collect(ctx, fixed, outcomes), rewrites
}

// Preview is Fix with the report of the files as they are.
func (l *Linter) Preview(ctx context.Context, inputs []Input, accepted func(*report.Finding) bool) (*report.Report, []Rewrite) {
	r := l.newRun(inputs)
	outcomes := parallel.Map(inputs, func(in Input) outcome {
		defer l.Done.Add(1)
		before, after := r.fix(ctx, in, accepted)
		before.rewrite, before.declined = after.rewrite, after.declined
		l.noteDeclined(&before)
		return before
	})
	var rewrites []Rewrite
	for _, o := range outcomes {
		if o.rewrite != nil {
			rewrites = append(rewrites, *o.rewrite)
		}
	}
	return r.collect(ctx, inputs, outcomes), rewrites
}

// fixKey names a finding in a way that outlives the edits around it.
type fixKey struct {
	object      report.Object
	rule, field string
}

func keyOf(f *report.Finding) fixKey { return fixKey{f.Object, f.Rule, f.Field} }

func (r *run) fix(ctx context.Context, in Input, accepted func(*report.Finding) bool) (before, after outcome) {
	in = in.read()
	original, count, declined := in.Data, 0, make(map[fixKey]error)
	c := r.check(ctx, in)
	before = c.outcome()
	for range maxFixRounds {
		chosen := c.chooseFixes(func(f *report.Finding) bool { return declined[keyOf(f)] != nil || accepted(f) })
		if len(chosen) == 0 {
			break
		}
		changes := make([]splice.Change, len(chosen))
		for i, index := range chosen {
			changes[i] = splice.Change{Object: c.fixes[index].Object, Patch: c.fixes[index].Fix}
		}
		edited, refusals := splice.Apply(c.file, in.Data, changes)
		for _, refusal := range refusals {
			declined[keyOf(&c.findings[chosen[refusal.Index]])] = refusal.Reason
		}
		count += len(chosen) - len(refusals)
		if !bytes.Equal(edited, in.Data) {
			in.Data = edited
			c = r.check(ctx, in)
		}
	}
	after = c.outcome()
	after.declined = declined
	if !bytes.Equal(original, in.Data) {
		after.summary.Fixed, after.rewrite = count, &Rewrite{Name: in.Name, Before: original, After: in.Data}
	}
	return before, after
}

// chooseFixes returns indexes into c.findings. An object's schema slips go first and alone, since
// its other findings are about a text that does not yet say what its author meant.
func (c *check) chooseFixes(skip func(*report.Finding) bool) []int {
	chosen := slices.DeleteFunc(slices.Sorted(maps.Keys(c.fixes)), func(i int) bool { return skip(&c.findings[i]) })
	isSlip := func(f *rule.Finding) bool { return c.Engine.IsFilesOnly(f.Rule) }
	hasSlips := make(map[*manifest.Object]bool)
	for _, i := range chosen {
		if f := c.fixes[i]; isSlip(f) {
			hasSlips[f.Object] = true
		}
	}
	return slices.DeleteFunc(chosen, func(i int) bool { return hasSlips[c.fixes[i].Object] && !isSlip(c.fixes[i]) })
}

func (l *Linter) noteDeclined(o *outcome) {
	for i := range len(o.findings) {
		f := &o.findings[i]
		reason := o.declined[keyOf(f)]
		if reason == nil || !f.Fixable {
			continue
		}
		f.Fixable = false
		if note, on := l.own(&declinedRule, fmt.Sprintf("%s was not fixed: %v", f.Rule, reason), ""); on {
			note.File, note.Line, note.Column, note.Object, note.Path, note.Field = f.File, f.Line, f.Column, f.Object, f.Path, f.Field
			o.findings = append(o.findings, note)
		}
	}
}
