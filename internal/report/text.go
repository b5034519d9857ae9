package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/width"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// ANSI styles.
const (
	bold = "1"
	dim  = "2"
)

var severityStyles = map[rule.Severity]string{rule.Error: "1;31", rule.Warning: "1;33", rule.Note: "36"}

func (o Options) paint(style, text string) string {
	if !o.Color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// WriteText writes the findings for a person, then the summary.
func WriteText(w io.Writer, r *Report, o Options) error {
	out := bufio.NewWriterSize(w, 64<<10)
	for i := range r.Findings {
		WriteFinding(out, &r.Findings[i], o)
	}
	fmt.Fprintln(out, r.Tally())
	return out.Flush()
}

// WriteFinding writes one finding as text. A note takes one line.
func WriteFinding(out io.Writer, f *Finding, o Options) {
	style := severityStyles[f.Severity]
	fmt.Fprintf(out, "%s: %s: %s %s\n", o.paint(bold, inert(f.place())), o.paint(style, f.Severity.String()), inert(f.Message), o.paint(dim, "["+inert(f.Rule)+"]"))
	if f.Severity == rule.Note {
		return
	}
	if f.Source != "" {
		indent := strings.Repeat(" ", displayWidth(inert(f.Source[:f.Caret])))
		gutter := fmt.Sprintf("%5d", f.Line)
		fmt.Fprintf(out, "%s %s\n", o.paint(dim, gutter+" |"), inert(f.Source))
		fmt.Fprintf(out, "%s %s%s\n", o.paint(dim, strings.Repeat(" ", len(gutter))+" |"), indent, o.paint(style, "^"))
	} else if f.Path != "" {
		fmt.Fprintf(out, "  field: %s\n", inert(f.Path))
	}
	if f.Help != "" {
		fmt.Fprintf(out, "  help: %s\n", inert(f.Help))
	}
}

// inert is Printable for text that may land in a CI log, where a line that starts with "::" or
// holds "##[" is a command to the runner.
func inert(text string) string {
	text = strings.ReplaceAll(Printable(text), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		return strings.Replace(text, "::", `\::`, 1)
	}
	return text
}

func displayWidth(text string) int {
	cells := 0
	for _, r := range text {
		cells++
		if r >= 0x1100 {
			if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
				cells++
			}
		}
	}
	return cells
}

// Tally is the closing line: what was checked, what was skipped and what was found.
func (r *Report) Tally() string {
	counts, fixable := make(map[rule.Severity]int), 0
	for i := range r.Findings {
		counts[r.Findings[i].Severity]++
		if r.Findings[i].Fixable {
			fixable++
		}
	}
	s := r.Summary
	var checked []string
	if s.Jobs > 0 || s.Heat == 0 {
		checked = append(checked, Count(s.Jobs, "job"))
	}
	if s.Heat > 0 {
		checked = append(checked, Count(s.Heat, "Heat template"))
	}
	if s.Passed > 0 {
		checked = append(checked, Count(s.Passed, "other document"))
	}
	line := "Checked " + strings.Replace(strings.Join(checked, " and "), " and ", ", ", max(len(checked)-2, 0))
	if s.Files > 0 {
		line += " in " + Count(s.Files, "file")
	}
	if s.Skipped > 0 {
		line += ", skipped " + Count(s.Skipped, "template")
	}
	line += fmt.Sprintf(": %s, %s, %s", Count(counts[rule.Error], "error"), Count(counts[rule.Warning], "warning"), Count(counts[rule.Note], "note"))
	for _, extra := range []struct {
		n     int
		label string
	}{{s.Fixed, "fixed"}, {s.Suppressed, "ignored by comment"}, {s.Baselined, "in the baseline"}, {fixable, "fixable with --fix"}} {
		if extra.n > 0 {
			line += fmt.Sprintf("; %d %s", extra.n, extra.label)
		}
	}
	return line + "."
}
