// Package splice writes patches into the text of a manifest, and leaves every other byte as it was.
package splice

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
)

// Change is a patch to one object of a file. It is made whole or not at all.
type Change struct {
	// Object is one of the file's Objects, or a patched copy of one.
	Object *manifest.Object
	Patch  manifest.Patch
}

// Declined is a change that was not made.
type Declined struct {
	// Index is the change's place in the list that Apply was given.
	Index int
	// Reason is a clause such as "the field comes from an alias".
	Reason error
}

var (
	errForeignObject = errors.New("the object is not in this file")
	errEncoding      = errors.New("the file holds bytes that are not valid in its encoding")
	errUnfaithful    = errors.New("the edited text would not mean what the fix means")
)

// Apply returns the bytes that file was loaded from, with the changes made. Each patch applies to its
// object as the earlier changes left it. A declined change does not stop the others.
func Apply(file *manifest.File, original []byte, changes []Change) ([]byte, []Declined) {
	lossless := bytes.Equal(encodeLike(original, file.Text), original)
	documents, owners := make(map[manifest.Span]*document), make(map[*manifest.Source]*document)
	for _, object := range file.Objects {
		span := object.Source.Document
		if documents[span] == nil {
			documents[span] = &document{span: span, text: file.Text[span.Start:span.End]}
		}
		documents[span].objects = append(documents[span].objects, object)
		owners[object.Source] = documents[span]
	}
	var declined []Declined
	for i, change := range changes {
		switch owner := owners[change.Object.Source]; {
		case owner == nil:
			declined = append(declined, Declined{i, errForeignObject})
		case !lossless:
			declined = append(declined, Declined{i, errEncoding})
		default:
			owner.changes = append(owner.changes, numbered{change, i})
		}
	}
	if !lossless {
		return original, declined
	}
	text, copied := make([]byte, 0, len(file.Text)), 0
	inOrder := slices.SortedFunc(maps.Values(documents), func(a, b *document) int { return cmp.Compare(a.span.Start, b.span.Start) })
	type spliced struct {
		text    []byte
		refused []Declined
	}
	for i, result := range parallel.Map(inOrder, func(d *document) (s spliced) {
		s.text, s.refused = d.splice()
		return s
	}) {
		span := inOrder[i].span
		text, copied = append(append(text, file.Text[copied:span.Start]...), result.text...), span.End
		declined = append(declined, result.refused...)
	}
	slices.SortFunc(declined, func(a, b Declined) int { return cmp.Compare(a.Index, b.Index) })
	return encodeLike(original, append(text, file.Text[copied:]...)), declined
}

// encodeLike encodes text as the byte order mark of original says.
func encodeLike(original, text []byte) []byte {
	switch {
	case bytes.HasPrefix(original, []byte("\xef\xbb\xbf")):
		return slices.Concat(original[:3], text)
	case bytes.HasPrefix(original, []byte("\xff\xfe")):
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case bytes.HasPrefix(original, []byte("\xfe\xff")):
		text, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	}
	return text
}

type numbered struct {
	Change
	index int
}

// document is the unit that is parsed, edited and checked. A List makes it hold several objects.
type document struct {
	span    manifest.Span
	text    []byte
	objects []*manifest.Object
	changes []numbered
}

// maxAttempts bounds the search for the changes that spoil a document, as each attempt parses it twice.
const maxAttempts = 40

// splice tries all the changes at once, and halves a batch that fails until the culprits are alone.
func (d *document) splice() ([]byte, []Declined) {
	text := d.text
	var kept []numbered
	var declined, culprits []Declined
	attempts := 0
	var try func(batch []numbered)
	try = func(batch []numbered) {
		if attempts++; attempts <= maxAttempts {
			together := slices.Concat(kept, batch)
			if edited, refused, ok := d.attempt(together); ok {
				text, declined, kept = edited, refused, together
				return
			}
			if len(batch) > 1 {
				try(batch[:len(batch)/2])
				try(batch[len(batch)/2:])
				return
			}
		}
		for _, change := range batch {
			culprits = append(culprits, Declined{change.index, errUnfaithful})
		}
	}
	if len(d.changes) > 0 {
		try(d.changes)
	}
	return text, append(declined, culprits...)
}

// attempt makes the changes that it can, and reports whether the new text loads as the patched objects.
func (d *document) attempt(changes []numbered) (text []byte, declined []Declined, ok bool) {
	syntax, err := parse(string(d.text))
	if err != nil {
		for _, change := range changes {
			declined = append(declined, Declined{change.index, err})
		}
		return d.text, declined, true
	}
	trees := make(map[*manifest.Source]*manifest.Node, len(d.objects))
	for _, object := range d.objects {
		trees[object.Source] = object.Tree()
	}
	for _, change := range changes {
		source := change.Object.Source
		if patched, err := syntax.patch(source.Within, trees[source], change.Patch); err != nil {
			declined = append(declined, Declined{change.index, err})
		} else {
			trees[source] = patched
		}
	}
	text = []byte(syntax.render())
	loaded := manifest.Load("", text)
	return text, declined, len(loaded.Problems) == 0 && slices.EqualFunc(d.objects, loaded.Objects, func(before, after *manifest.Object) bool {
		return trees[before.Source].Equal(after.Tree())
	})
}
