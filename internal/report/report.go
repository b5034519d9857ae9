// Package report writes findings in each output format. Text from a manifest stays text in all of them.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// StdinName stands for standard input.
const StdinName = "<stdin>"

// Finding is a rule's finding, placed in a file or a cluster. Its JSON form is part of the interface.
type Finding struct {
	Rule     string        `json:"rule"`
	Severity rule.Severity `json:"severity"`
	Message  string        `json:"message"`
	Help     string        `json:"help,omitzero"`
	// File is "" for an object in a cluster, and for a finding about the run itself.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Path    string `json:"path"`
	Object  Object `json:"object"`
	Fixable bool   `json:"fixable"`

	// Field is Path with list items named rather than numbered, so it outlives edits around it.
	Field string `json:"-"`
	// Source is the part of the line around the finding, and Caret the index of its place in that.
	// Source is "" where the line may hold a secret.
	Source string `json:"-"`
	Caret  int    `json:"-"`
}

// Object names the object that holds a finding.
type Object struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (o Object) String() string {
	if o.Namespace == "" {
		return o.Kind + " " + o.Name
	}
	return o.Kind + " " + o.Namespace + "/" + o.Name
}

// Summary counts what was looked at, and what became of the findings that are not listed.
type Summary struct {
	Files int `json:"files"`
	Jobs  int `json:"jobs"`
	Heat  int `json:"heatTemplates"`
	// Passed counts the documents that are neither.
	Passed     int `json:"otherDocuments"`
	Skipped    int `json:"skipped"`
	Suppressed int `json:"suppressed"`
	Baselined  int `json:"baselined"`
	Fixed      int `json:"fixed"`
}

// Add counts other in.
func (s *Summary) Add(other Summary) {
	s.Files += other.Files
	s.Jobs += other.Jobs
	s.Heat += other.Heat
	s.Passed += other.Passed
	s.Skipped += other.Skipped
	s.Suppressed += other.Suppressed
	s.Baselined += other.Baselined
	s.Fixed += other.Fixed
}

// Report is the outcome of a run.
type Report struct {
	Findings []Finding `json:"findings"`
	Summary  Summary   `json:"summary"`
	// Files are those that were read, with findings or without.
	Files      []string `json:"-"`
	Unreadable []error  `json:"-"`
}

// Sort puts the findings in their stable order, and drops repeats.
func (r *Report) Sort() {
	compare := func(a, b Finding) int {
		if order := cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column); order != 0 {
			return order
		}
		return cmp.Or(
			strings.Compare(a.Object.Namespace, b.Object.Namespace), strings.Compare(a.Object.Kind, b.Object.Kind),
			strings.Compare(a.Object.Name, b.Object.Name), cmp.Compare(b.Severity, a.Severity),
			strings.Compare(a.Rule, b.Rule), strings.Compare(a.Path, b.Path), strings.Compare(a.Message, b.Message),
		)
	}
	slices.SortFunc(r.Findings, compare)
	r.Findings = slices.CompactFunc(r.Findings, func(a, b Finding) bool { return compare(a, b) == 0 })
}

// Reaches reports whether any finding is at or above a severity.
func (r *Report) Reaches(severity rule.Severity) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Severity >= severity })
}

// Options are what a format needs beside the report.
type Options struct {
	Color   bool
	FailOn  rule.Severity
	Rules   []*rule.Rule
	Version string
}

// Writer writes a report in one format.
type Writer func(io.Writer, *Report, Options) error

// Formats holds the writers by name.
var Formats = map[string]Writer{"text": WriteText, "json": writeJSON, "sarif": writeSARIF, "github": writeGitHub, "junit": writeJUnit}

// place is where a finding is, for a reader.
func (f *Finding) place() string {
	switch {
	case f.File != "":
		return f.File + ":" + strconv.Itoa(f.Line) + ":" + strconv.Itoa(f.Column)
	case f.Object.Kind != "":
		return f.Object.String()
	default:
		return "hpcpolicy"
	}
}

// advice is the message with its help, for formats that have one field for both.
func (f *Finding) advice() string {
	if f.Help == "" {
		return f.Message
	}
	return f.Message + "; " + f.Help
}

// Printable escapes whatever a terminal or a log viewer would act on rather than show.
func Printable(text string) string {
	if !strings.ContainsFunc(text, isUnprintable) {
		return text
	}
	var shown strings.Builder
	for _, r := range text {
		if isUnprintable(r) {
			quoted := strconv.QuoteRuneToASCII(r)
			shown.WriteString(quoted[1 : len(quoted)-1])
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

// PrintableLines is Printable for text of many lines.
func PrintableLines(text string) string {
	var shown strings.Builder
	for line := range strings.Lines(text) {
		content := strings.TrimRight(line, "\r\n")
		shown.WriteString(Printable(content) + line[len(content):])
	}
	return shown.String()
}

// isUnprintable counts the replacement character, which is how a byte that is not UTF-8 decodes.
func isUnprintable(r rune) bool {
	return r < ' ' || r > '~' && (!strconv.IsGraphic(r) || r == '\uFFFD')
}

// Count is "1 file" or "2 files".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
