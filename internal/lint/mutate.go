package lint

import (
	"context"
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest/splice"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
)

// Mutate returns each input, in UTF-8, with the defaults that the webhook would inject. The report
// says what could not be read. Such documents, and templates, pass through as they are.
func (l *Linter) Mutate(ctx context.Context, inputs []Input) (*report.Report, []Rewrite) {
	r := l.newRun(inputs)
	result := &report.Report{}
	var rewrites []Rewrite
	for _, o := range parallel.Map(inputs, func(in Input) outcome {
		c, usable := r.load(in)
		rewrite := &Rewrite{Name: in.Name, Before: c.file.Text, After: c.file.Text}
		if usable {
			rewrite.After = c.mutate(ctx)
		}
		return outcome{findings: c.findings, rewrite: rewrite}
	}) {
		result.Findings, rewrites = append(result.Findings, o.findings...), append(rewrites, *o.rewrite)
	}
	result.Sort()
	return result, rewrites
}

func (c *check) mutate(ctx context.Context) []byte {
	files := c.inventoryFor(c.file)
	var changes []splice.Change
	results := slices.Clone(c.file.Objects)
	type mutated struct {
		engine.Mutation
		err error
	}
	for i, mutation := range parallel.Map(c.file.Objects, func(object *manifest.Object) (m mutated) {
		m.Mutation, m.err = c.Engine.Mutate(ctx, engine.Input{Object: object, Inventory: files})
		return m
	}) {
		object := c.file.Objects[i]
		if at, isTemplate := templateOf(object); isTemplate {
			c.skip(at, "a template", true)
			continue
		}
		if mutation.err != nil {
			c.addOwn(&notCheckedRule, object.Tree().At, "no default was injected, since the job does not fit its schema or a rule failed", "run hpcpolicy lint on it", false)
		} else if len(mutation.Patch) > 0 {
			changes, results[i] = append(changes, splice.Change{Object: object, Patch: mutation.Patch}), mutation.Object
		}
	}
	after, refusals := splice.Apply(c.file, c.file.Text, changes)
	if len(refusals) == 0 {
		return after
	}
	refused := make(map[manifest.Span]bool)
	for _, refusal := range refusals {
		object := changes[refusal.Index].Object
		refused[object.Source.Document] = true
		c.addOwn(&declinedRule, object.Tree().At, fmt.Sprintf("this document is written afresh, without its comments and aliases: %v", refusal.Reason), "", false)
	}
	return writeAfresh(after, results, refused)
}

// writeAfresh replaces the documents whose text cannot take their edits, since mutate must still
// give the webhook's result. The objects are all those of the text, in order.
func writeAfresh(text []byte, objects []*manifest.Object, documents map[manifest.Span]bool) []byte {
	var written []byte
	copied := 0
	for i, stale := range manifest.Load("", text).Objects {
		if !documents[objects[i].Source.Document] {
			continue
		}
		span := stale.Source.Document
		written, copied = append(written, text[min(copied, span.Start):span.Start]...), span.End
		document, _ := yaml.JSONToYAML(objects[i].JSON()) // The JSON is our own.
		written = append(append(written, "---\n"...), document...)
	}
	return append(written, text[copied:]...)
}
