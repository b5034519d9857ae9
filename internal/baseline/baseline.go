// Package baseline records today's findings, so that only new ones are reported.
package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/hpcpolicy/hpcpolicy/internal/atomicfile"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Version is the format version that this release writes and reads.
const Version = 1

type document struct {
	Version  int     `json:"version"`
	Findings []entry `json:"findings"`
}

type entry struct {
	Rule     string        `json:"rule"`
	Severity rule.Severity `json:"severity"`
	Object   report.Object `json:"object"`
	Field    string        `json:"field"`
	// File is relative to the baseline. It identifies only a document that has no name.
	File string `json:"file"`
}

func (e entry) key() entry {
	if e.Object.Name != "" {
		e.File = ""
	}
	e.Severity = rule.Off
	return e
}

// Baseline is a file of accepted findings.
type Baseline struct {
	path, dir string
	entries   []entry
}

// Load reads a baseline. A missing file gives an empty baseline along with fs.ErrNotExist.
func Load(path string) (*Baseline, error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	b := &Baseline{path: path, dir: dir}
	data, err := os.ReadFile(path)
	if err != nil {
		return b, err
	}
	if data = bytes.TrimSpace(manifest.Text(data)); len(data) == 0 {
		return b, nil
	}
	var stored document
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%s is not a baseline; mend it, or delete it and run --update-baseline: %w", path, err)
	}
	if stored.Version != Version {
		return nil, fmt.Errorf("%s is not a baseline of version %d, which this release reads", path, Version)
	}
	b.entries = stored.Findings
	return b, nil
}

func (b *Baseline) relative(file string) string {
	absolute, _ := filepath.Abs(file)
	relative, _ := filepath.Rel(b.dir, absolute)
	return filepath.ToSlash(relative)
}

func (b *Baseline) entryFor(f *report.Finding) entry {
	return entry{Rule: f.Rule, Severity: f.Severity, Object: f.Object, Field: f.Field, File: b.relative(f.File)}
}

// Matcher returns a test for whether a finding's rule, object and field are recorded. A nil
// Baseline records nothing.
func (b *Baseline) Matcher() func(*report.Finding) bool {
	if b == nil {
		return func(*report.Finding) bool { return false }
	}
	recorded := make(map[entry]bool)
	for _, e := range b.entries {
		recorded[e.key()] = true
	}
	return func(f *report.Finding) bool { return recorded[b.entryFor(f).key()] }
}

// Filter removes the recorded findings from a report. An entry covers one finding, and not a graver one.
func (b *Baseline) Filter(r *report.Report) {
	unused := make(map[entry][]entry)
	for _, e := range b.entries {
		unused[e.key()] = append(unused[e.key()], e)
	}
	// Objects of one name may stand in many files, so each file claims its own entries first.
	for _, sameFileOnly := range []bool{true, false} {
		r.Findings = slices.DeleteFunc(r.Findings, func(f report.Finding) bool {
			found := b.entryFor(&f)
			candidates := unused[found.key()]
			i := slices.IndexFunc(candidates, func(e entry) bool {
				return e.Severity >= found.Severity && (!sameFileOnly || e.File == found.File)
			})
			if i >= 0 {
				unused[found.key()] = slices.Delete(candidates, i, i+1)
				r.Summary.Baselined++
			}
			return i >= 0
		})
	}
}

// Update records a report's findings. Entries of files that exist but were not linted stay, as do
// those of standard input.
func (b *Baseline) Update(r *report.Report) error {
	linted := make(map[string]bool)
	for _, file := range r.Files {
		linted[b.relative(file)] = true
	}
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool {
		_, err := os.Stat(filepath.Join(b.dir, e.File))
		return linted[e.File] || errors.Is(err, fs.ErrNotExist) && filepath.Base(e.File) != report.StdinName
	})
	kept := make(map[entry]bool)
	for _, e := range b.entries {
		kept[e] = true
	}
	for i := range r.Findings {
		if e := b.entryFor(&r.Findings[i]); r.Findings[i].File != "" && !kept[e] {
			b.entries = append(b.entries, e)
		}
	}
	slices.SortStableFunc(b.entries, func(x, y entry) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Object.String(), y.Object.String()), cmp.Compare(x.Field, y.Field), cmp.Compare(x.Rule, y.Rule))
	})
	data, err := json.Marshal(document{Version, b.entries}, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return atomicfile.Write(b.path, append(data, '\n'))
}
