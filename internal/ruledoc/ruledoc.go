// Package ruledoc explains rules, in the terminal and in docs/rules, with the output of real runs.
package ruledoc

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/example"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Builder makes the engine that an example is checked with.
type Builder func(*config.Config) (*engine.Engine, error)

// ByFamily groups rules by family, in the order that the families first appear.
func ByFamily(rules []*rule.Rule) []*rule.Rule {
	first := make(map[string]int)
	for i, r := range slices.Backward(rules) {
		first[r.Family] = i
	}
	return slices.SortedStableFunc(slices.Values(rules), func(a, b *rule.Rule) int { return first[a.Family] - first[b.Family] })
}

// Explain writes one rule for a terminal.
func Explain(ctx context.Context, out io.Writer, r *rule.Rule, build Builder) error {
	fmt.Fprintf(out, "%s (%s)\n", report.Printable(r.ID), standing(r))
	for _, paragraph := range []string{r.Summary, r.Why, prefixed("Source: ", r.Source)} {
		if paragraph != "" {
			fmt.Fprintf(out, "\n%s\n", report.Printable(paragraph))
		}
	}
	if r.Example() == nil {
		return nil
	}
	shown := example.Parse(r.Example())
	output, err := outputOf(ctx, r, shown, build)
	if err != nil {
		return err
	}
	for _, part := range [][2]string{{"Config", shown.ConfigText}, {"Bad", string(shown.Bad)}, {"Output", output}, {"Good", string(shown.Good)}} {
		if part[1] != "" {
			fmt.Fprintf(out, "\n%s:\n\n    %s\n", part[0], strings.ReplaceAll(strings.TrimRight(part[1], "\n"), "\n", "\n    "))
		}
	}
	return nil
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// standing is the rule's severity, and whether the webhook injects its fix.
func standing(r *rule.Rule) string {
	switch r.Injection {
	case rule.InjectedByDefault:
		return r.Severity.String() + "; injected by default"
	case rule.InjectedIfEnabled:
		return r.Severity.String() + "; injected if switched on"
	default:
		return r.Severity.String()
	}
}

// outputOf lints the bad example, and returns what the rule says of it.
func outputOf(ctx context.Context, r *rule.Rule, shown example.Example, build Builder) (string, error) {
	cfg, err := shown.Config()
	if err != nil {
		return "", err
	}
	e, err := build(cfg)
	if err != nil {
		return "", err
	}
	linter := lint.Linter{Engine: e}
	var output strings.Builder
	for _, f := range linter.Lint(ctx, []lint.Input{{Name: "bad.yaml", Data: shown.Bad, ReadBeside: example.ReadBeside(shown.Bad)}}).Findings {
		if f.Rule == r.ID {
			report.WriteFinding(&output, &f, report.Options{})
		}
	}
	if output.Len() == 0 {
		return "", fmt.Errorf("the example of %s does not draw it", r.ID)
	}
	return output.String(), nil
}
