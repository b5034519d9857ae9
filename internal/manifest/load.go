package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
)

// File is one input, read as far as it can be.
type File struct {
	Name string
	// Text is the content as UTF-8 without a byte order mark; positions refer to it.
	Text     []byte
	Objects  []*Object
	Problems []*Problem
}

// Load reads a stream of YAML or JSON documents. A broken document becomes a Problem and the rest
// are still read. The items of a List become objects of their own.
func Load(name string, data []byte) *File {
	return LoadOnly(name, data, func([]byte) bool { return true })
}

// Text is a file's content as UTF-8 without a byte order mark.
func Text(data []byte) []byte {
	// This decoder never fails: it passes UTF-8 through, and replaces what is invalid in UTF-16.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

// LoadOnly is Load for the documents whose text is wanted. The others are not even parsed.
func LoadOnly(name string, data []byte, wanted func(text []byte) bool) *File {
	text := Text(data)
	file := &File{Name: name, Text: text}
	if !wanted(text) {
		return file
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		// What is not JSON may be YAML in flow style, as kubectl also allows.
		if documents, err := loadJSON(text); err == nil {
			for _, doc := range documents {
				file.add(doc, Root)
			}
			return file
		}
	}
	type part struct {
		firstLine int
		text      []byte
	}
	var parts []part
	for firstLine, document := range splitDocuments(text) {
		if wanted(document) {
			parts = append(parts, part{firstLine, document})
		}
	}
	for _, loaded := range parallel.Map(parts, func(p part) File {
		one := File{Name: name}
		one.loadDocument(p.text, p.firstLine)
		return one
	}) {
		file.Objects, file.Problems = append(file.Objects, loaded.Objects...), append(file.Problems, loaded.Problems...)
	}
	return file
}

func (f *File) loadDocument(text []byte, firstLine int) {
	if len(text) > MaxDocumentBytes {
		message := fmt.Sprintf("the document is larger than %d MiB", MaxDocumentBytes>>20)
		f.Problems = append(f.Problems, &Problem{At: Position{firstLine, 1}, Cause: OverLimit, Message: message, Document: text})
		return
	}
	doc, err := loadYAML(text, firstLine)
	if err != nil {
		problem, ok := errors.AsType[*Problem](err)
		if !ok {
			problem = &Problem{At: Position{firstLine, 1}, Message: err.Error()}
		}
		doc = document{}
		if below, stray := loadBelowStrayText(text, firstLine); stray != nil {
			doc, problem = below, stray
		}
		problem.Document = text
		f.Problems = append(f.Problems, problem)
	}
	f.add(doc, Root)
}

// loadBelowStrayText recovers a manifest that was pasted with its file name or a caption above it.
func loadBelowStrayText(text []byte, firstLine int) (document, *Problem) {
	var stray *Problem
	for line := range bytes.Lines(text) {
		content := string(bytes.TrimSpace(line))
		if key, _, _ := strings.Cut(content, ":"); key == "apiVersion" || key == "kind" || key == "heat_template_version" {
			break
		}
		if strings.Contains(content, ": ") && content[0] != '#' {
			return document{}, nil
		}
		if stray == nil && content != "" && content[0] != '#' && !startsDocument(line) {
			stray = &Problem{At: Position{firstLine, 1}, Cause: StrayText, Message: "this line is not YAML: it looks like a file name or caption pasted above the manifest"}
		}
		text, firstLine = text[len(line):], firstLine+1
	}
	if stray == nil {
		return document{}, nil
	}
	doc, err := loadYAML(text, firstLine)
	if err != nil || !doc.root.Is(Map) {
		return document{}, nil
	}
	return doc, stray
}

func (f *File) add(doc document, within Path) {
	if doc.root == nil || doc.root.Kind == Null {
		return
	}
	items := doc.root.Get("items")
	if !items.Is(List) || !strings.HasSuffix(doc.root.Get("kind").Str(), "List") {
		object := FromTree(doc.root)
		object.Source = &Source{File: f.Name, Within: within, Duplicates: doc.duplicates}
		f.Objects = append(f.Objects, object)
		return
	}
	duplicates := doc.duplicates
	for i, item := range items.Children {
		own := len(duplicates)
		if i+1 < len(items.Children) {
			for own = 0; own < len(duplicates) && duplicates[own].Kept.KeyAt.Line < items.Children[i+1].At.Line; {
				own++
			}
		}
		f.add(document{item, duplicates[:own]}, within.Field("items").Index(i))
		duplicates = duplicates[own:]
	}
}

// splitDocuments cuts at "---" lines as kubectl does, so that one broken document spares the others.
// It yields each document's first line number and text.
func splitDocuments(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		start, startLine, offset, lineNumber := 0, 1, 0, 1
		afterDirective := false
		for line := range bytes.Lines(text) {
			if startsDocument(line) && offset > start && !afterDirective {
				if !yield(startLine, text[start:offset]) {
					return
				}
				start, startLine = offset, lineNumber
			}
			afterDirective = bytes.HasPrefix(line, []byte("%YAML")) || bytes.HasPrefix(line, []byte("%TAG"))
			offset, lineNumber = offset+len(line), lineNumber+1
		}
		yield(startLine, text[start:])
	}
}

func startsDocument(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("---"))
	return ok && (len(rest) == 0 || strings.IndexByte(" \t\r\n", rest[0]) >= 0)
}
