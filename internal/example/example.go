// Package example reads the files that serve both as a rule's documentation and as its test.
//
// As it stands, such a file is the bad example. Its comments say the rest:
//
//	# config: {settings: {...}}    on the first line: the config to check it under
//	key: 3 # want rule-id          that rule reports at this line; several ids may follow
//	key: 3 # want rule-id #-       a line that ends in #- is left out of the good example
//	#+key: 2                       a line that starts with #+ is only in the good example
//	--- # node.yaml                the document below is also a file of that name, beside the example
package example

import (
	"bytes"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
)

// Want is a finding that the bad example draws.
type Want struct {
	Line int
	Rule string
}

// Example is a faulty manifest and its mended twin, both without the marker comments.
type Example struct {
	Bad, Good []byte
	// Diff is both at once, each line led by "-", "+" or a space.
	Diff []byte
	// ConfigText is YAML on one line, or "" for the defaults.
	ConfigText string
	// Wants count lines in Bad.
	Wants []Want
}

// Parse reads an example file.
func Parse(text []byte) Example {
	var e Example
	if rest, ok := bytes.CutPrefix(text, []byte("# config:")); ok {
		line, body, _ := bytes.Cut(rest, []byte("\n"))
		e.ConfigText, text = strings.TrimSpace(string(line)), body
	}
	badLine := 0
	for line := range strings.Lines(string(text)) {
		if added, ok := strings.CutPrefix(line, "#+"); ok {
			e.Good, e.Diff = append(e.Good, added...), append(e.Diff, line[1:]...)
			continue
		}
		badLine++
		line, badOnly := strings.CutSuffix(strings.TrimRight(line, "\n"), " #-")
		line, wanted, _ := strings.Cut(line, " # want ")
		for id := range strings.FieldsSeq(wanted) {
			e.Wants = append(e.Wants, Want{badLine, id})
		}
		e.Bad = append(e.Bad, line+"\n"...)
		if badOnly {
			e.Diff = append(e.Diff, "-"+line+"\n"...)
		} else {
			e.Good, e.Diff = append(e.Good, line+"\n"...), append(e.Diff, " "+line+"\n"...)
		}
	}
	return e
}

// Config is the config that the example is checked under.
func (e Example) Config() (*config.Config, error) {
	return config.Parse(config.FileName, []byte(e.ConfigText))
}

// ReadBeside serves the documents of an example that are named as files.
func ReadBeside(text []byte) func(name string) []byte {
	return func(name string) []byte {
		_, below, _ := bytes.Cut(text, []byte("\n--- # "+name+"\n"))
		document, _, _ := bytes.Cut(below, []byte("\n---"))
		return document
	}
}
