package manifest

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
)

// File is one input, read as far as it can be.
type File struct {
	Name string
	// Text is the content as UTF-8 without a byte order mark; positions refer to it. Bytes of another
	// encoding stay as they are, so that an edit keeps them.
	Text     []byte
	Objects  []*Object
	Problems []*Problem
}

// Load reads a stream of YAML or JSON documents. A broken document becomes a Problem and the rest
// are still read. The items of a List or an array become objects of their own.
func Load(name string, data []byte) *File {
	return LoadOnly(name, data, func([]byte) bool { return true })
}

// Text is a file's content as UTF-8 without a byte order mark.
func Text(data []byte) []byte {
	// This decoder never fails: it passes UTF-8 through, and replaces what is invalid in UTF-16.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

// Parsable replaces each byte that is not UTF-8, so that a comment in Latin-1 or GBK passes as it
// does in kubectl. Lines and columns stay.
func Parsable(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	return bytes.Map(func(r rune) rune { return r }, text)
}

// LoadOnly is Load for the documents whose text is wanted. The others are not even parsed.
func LoadOnly(name string, data []byte, wanted func(text []byte) bool) *File {
	text := Text(data)
	file := &File{Name: name, Text: text}
	if !wanted(text) {
		return file
	}
	if content := bytes.TrimSpace(text); bytes.HasPrefix(content, []byte("{")) || bytes.HasPrefix(content, []byte("[")) {
		// What is not JSON may be YAML in flow style, as kubectl also allows.
		if documents, err := loadJSON(text); err == nil {
			for _, doc := range documents {
				file.add(doc, Root)
			}
			return file
		}
	}
	var parts []part
	for p := range splitDocuments(text) {
		if wanted(p.text) {
			parts = append(parts, p)
		}
	}
	for _, loaded := range parallel.Map(parts, func(p part) File {
		one := File{Name: name}
		one.loadDocument(p)
		return one
	}) {
		file.Objects, file.Problems = append(file.Objects, loaded.Objects...), append(file.Problems, loaded.Problems...)
	}
	return file
}

// part is the text of one document, and where it starts in its file.
type part struct {
	text              []byte
	offset, firstLine int
}

func (p part) span() Span { return Span{p.offset, p.offset + len(p.text)} }

func (f *File) loadDocument(p part) {
	if problem := p.checkSize(); problem != nil {
		problem.Document = p.text
		f.Problems = append(f.Problems, problem)
		return
	}
	doc, err := loadYAML(p)
	if err != nil {
		problem, ok := errors.AsType[*Problem](err)
		if !ok {
			problem = &Problem{At: Position{p.firstLine, 1}, Message: err.Error()}
		}
		doc = document{}
		if below, stray := loadBelowStrayText(p); stray != nil {
			doc, problem = below, stray
		}
		problem.Document = p.text
		f.Problems = append(f.Problems, problem)
	}
	f.add(doc, Root)
}

// loadBelowStrayText recovers a manifest that was pasted with its file name or a caption above it.
func loadBelowStrayText(p part) (document, *Problem) {
	var stray *Problem
	for line := range bytes.Lines(p.text) {
		content := string(bytes.TrimSpace(line))
		if key, _, _ := strings.Cut(content, ":"); key == "apiVersion" || key == "kind" || key == HeatVersionKey {
			break
		}
		if strings.Contains(content, ": ") && content[0] != '#' {
			return document{}, nil
		}
		if stray == nil && content != "" && content[0] != '#' && !startsDocument(line) {
			stray = &Problem{At: Position{p.firstLine, 1}, Cause: StrayText, Message: "this line is not YAML: it looks like a file name or caption pasted above the manifest"}
		}
		p = part{p.text[len(line):], p.offset + len(line), p.firstLine + 1}
	}
	if stray == nil {
		return document{}, nil
	}
	doc, err := loadYAML(p)
	if err != nil || !doc.root.Is(Map) {
		return document{}, nil
	}
	return doc, stray
}

func (f *File) add(doc document, within Path) {
	if doc.root == nil || doc.root.Kind == Null {
		return
	}
	items, at := listedObjects(doc.root, within)
	if items == nil {
		object := FromTree(doc.root)
		object.Source = &Source{File: f.Name, Document: doc.span, Within: within, Duplicates: doc.duplicates}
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
		f.add(document{item, duplicates[:own], doc.span}, at.Index(i))
		duplicates = duplicates[own:]
	}
}

// listedObjects is the items of a List, or a bare array of objects as jq and Jsonnet print one, or nil.
func listedObjects(root *Node, within Path) (*Node, Path) {
	if items := root.Get("items"); items.Is(List) && strings.HasSuffix(root.Get("kind").Str(), "List") {
		return items, within.Field("items")
	}
	// A reference to an object has a kind too, but no metadata.
	isObject := func(item *Node) bool {
		return item.Get("apiVersion").Is(String) && item.Get("kind").Is(String) && item.Get("metadata").Is(Map)
	}
	if slices.ContainsFunc(root.Items(), isObject) {
		return root, within
	}
	return nil, within
}

const byteOrderMark = "\ufeff"

// splitDocuments cuts at "---" lines as kubectl does, so that one broken document spares the others.
func splitDocuments(text []byte) iter.Seq[part] {
	return func(yield func(part) bool) {
		start, startLine, offset, lineNumber := 0, 1, 0, 1
		afterDirective, afterSeparator := false, false
		for line := range bytes.Lines(text) {
			if startsDocument(line) && offset > start && !afterDirective {
				if !yield(part{text[start:offset], start, startLine}) {
					return
				}
				start, startLine = offset, lineNumber
			}
			// Files that were joined keep their byte order marks.
			if afterSeparator && bytes.HasPrefix(line, []byte(byteOrderMark)) {
				start, startLine = offset+len(byteOrderMark), lineNumber
			}
			afterSeparator = startsDocument(line) && len(bytes.TrimSpace(line)) == len("---")
			afterDirective = bytes.HasPrefix(line, []byte("%YAML")) || bytes.HasPrefix(line, []byte("%TAG"))
			offset, lineNumber = offset+len(line), lineNumber+1
		}
		yield(part{text[start:], start, startLine})
	}
}

func startsDocument(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("---"))
	return ok && (len(rest) == 0 || strings.IndexByte(" \t\r\n", rest[0]) >= 0)
}
