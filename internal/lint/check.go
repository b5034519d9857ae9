package lint

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// check is one pass over one file.
type check struct {
	*run
	file     *manifest.File
	source   *source
	findings []report.Finding
	// fixes holds the finding behind each fixable entry of findings, by its index there.
	fixes      map[int]*rule.Finding
	summary    report.Summary
	unreadable error
}

func (r *run) newCheck(file *manifest.File) *check {
	c := &check{run: r, file: file, source: newSource(file.Name, file.Text), summary: report.Summary{Files: 1}}
	// Jobs in other files report into a holder too, and must mark the same comments as used.
	if h := r.holders[file.Name]; h != nil && h.hasComments && bytes.Equal(h.source().text, file.Text) {
		c.source = h.source()
	}
	return c
}

func (r *run) check(ctx context.Context, in Input) *check {
	c, usable := r.load(in)
	if usable {
		c.checkObjects(ctx)
	}
	return c
}

// load parses a file and reports what is wrong with its text. A template's objects are not usable.
func (r *run) load(in Input) (c *check, usable bool) {
	in = in.read()
	// Folders hold all manner of JSON, some of it huge and some with comments.
	isJSON := strings.EqualFold(filepath.Ext(in.Name), ".json")
	c = r.newCheck(manifest.LoadOnly(in.Name, in.Data, func(text []byte) bool { return !isJSON || mayBeManifest(text) }))
	if c.unreadable = in.err; in.err != nil {
		c.summary.Files = 0
	}
	if in.Name == StdinName && len(in.Data) == 0 && in.err == nil && !in.tooLarge {
		c.addOwn(&emptyRule, manifest.Position{}, "standard input is empty", "see whether the command before this one failed", false)
	}
	if in.tooLarge && !isJSON {
		c.addOwn(&limitRule, manifest.Position{}, fmt.Sprintf("the file is larger than %d MiB", MaxFileBytes>>20), "split it, or exclude it in the config", false)
	}
	if slices.ContainsFunc(c.file.Problems, func(p *manifest.Problem) bool { return p.Cause != manifest.OverLimit }) {
		if in.Name != StdinName && isOtherBinary(c.file) {
			return c, false
		}
		if at, isTemplate := firstDirective(c.file.Text); isTemplate {
			c.skip(at, "a template", mayBeManifest(c.file.Text))
			return c, false
		}
		if in.Name != StdinName && isOtherYAML(c.file.Text) && (isJSON || mayBeTemplate(c.file.Text)) {
			return c, false
		}
	}
	for _, problem := range c.file.Problems {
		c.addProblem(problem)
	}
	for _, object := range c.file.Objects {
		object.Source.ReadBeside = in.ReadBeside
	}
	return c, true
}

func (c *check) addProblem(problem *manifest.Problem) {
	meant := mayBeManifest(problem.Document)
	switch {
	case problem.Cause == manifest.OverLimit:
		if meant {
			c.addOwn(&limitRule, problem.At, problem.Message, "", false)
		}
	case causedByPlaceholder(problem):
		c.skip(problem.At, "a template", meant)
	case problem.Cause == manifest.StrayText:
		c.addOwn(&syntaxRule, problem.At, problem.Message, "delete it, or make it a comment with #", !c.source.mayExposeSecret(problem))
	case problem.Cause != manifest.NotJSON || meant:
		c.addOwn(&syntaxRule, problem.At, problem.Message, "", problem.Cause != manifest.Binary && !c.source.mayExposeSecret(problem))
	}
}

// judged is what became of one object.
type judged struct {
	findings   []*rule.Finding
	isJob      bool
	err        error
	isTemplate bool
	templateAt manifest.Position
}

func (c *check) checkObjects(ctx context.Context) {
	files := c.inventoryFor(c.file)
	results := parallel.Map(c.file.Objects, func(object *manifest.Object) (j judged) {
		verdict, err := c.Engine.Validate(ctx, engine.Input{Object: object, Inventory: files})
		j = judged{findings: verdict.Findings, isJob: verdict.Workload != nil || err != nil, err: err}
		if object.IsHeatTemplate() {
			j.templateAt, j.isTemplate = unrenderedHeat(object, j.findings)
		} else if _, isInventory := inventory.KindOf(object.Identity); isInventory || j.isJob || len(j.findings) > 0 {
			if j.templateAt, j.isTemplate = templateOf(object); !j.isTemplate {
				j.templateAt, j.isTemplate = blankBehind(j.findings)
			}
		}
		return j
	})
	if slices.ContainsFunc(results, func(j judged) bool { return len(j.findings) > 0 }) {
		if c.file.Name != StdinName && c.patches.isPatch(c.file.Name) {
			c.skip(c.file.Objects[0].Tree().At, "a kustomize patch", true)
			return
		}
		if at, isYtt := firstYttCode(c.file.Text); isYtt {
			c.skip(at, "a template", true)
			return
		}
	}
	for i, result := range results {
		object := c.file.Objects[i]
		switch {
		case len(result.findings) > 0 && (isLocalConfig(object) || isAssertion(object)):
			c.summary.Passed++
			continue
		case len(result.findings) > 0 && (hasPatchDirective(object.Tree()) || isNamedAsPatch(c.file.Name, result.findings)):
			c.skip(object.Tree().At, "a kustomize patch", true)
			continue
		case result.isTemplate:
			c.skip(result.templateAt, "a template", true)
			continue
		case object.IsHeatTemplate():
			c.summary.Heat++
		case result.isJob:
			c.summary.Jobs++
		default:
			c.summary.Passed++
		}
		if result.err != nil {
			c.addOwn(&notCheckedRule, object.Tree().At, result.err.Error(), "", false)
		}
		for _, finding := range result.findings {
			c.add(finding, object)
		}
	}
}

// skip notes a file once, however many of its documents are templates.
func (c *check) skip(at manifest.Position, what string, meantForUs bool) {
	if !meantForUs || c.summary.Skipped > 0 {
		return
	}
	c.summary.Skipped = 1
	c.addOwn(&skippedRule, at, "skipped "+what+"; render it and pipe it to `hpcpolicy lint -`", "", false)
}

// add places a finding that checking the job drew. It may lie in another object, or another file.
func (c *check) add(f *rule.Finding, job *manifest.Object) {
	holder := c.source
	switch {
	case f.Object.Source == nil:
		f = InJob(f, job)
	case f.Object.Source.File != c.file.Name:
		holder = c.holders[f.Object.Source.File].source()
	}
	placed := holder.place(f)
	if holder.ignores().hide(&placed) {
		c.summary.Suppressed++
		return
	}
	if placed.Fixable = len(f.Fix) > 0 && holder == c.source; placed.Fixable {
		if c.fixes == nil {
			c.fixes = make(map[int]*rule.Finding)
		}
		c.fixes[len(c.findings)] = f
	}
	c.findings = append(c.findings, placed)
}

// InJob moves a finding about an object in the cluster to the job that it affects.
func InJob(f *rule.Finding, job *manifest.Object) *rule.Finding {
	if f.Object == job {
		return f
	}
	moved := *f
	moved.Message = fmt.Sprintf("%s %s, %s: %s", f.Object.Kind, f.Object.Name, f.Path, f.Message)
	moved.Object, moved.Path, moved.Fix = job, workload.MetadataPath.Field("name"), nil
	return &moved
}

func (c *check) addOwn(r *rule.Rule, at manifest.Position, message, help string, quotable bool) {
	if f, on := c.own(r, message, help); on {
		c.source.locate(&f, at, quotable)
		c.findings = append(c.findings, f)
	}
}
