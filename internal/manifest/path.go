package manifest

import (
	"iter"
	"strconv"
	"strings"
)

// Path addresses a field from the root of an object. The zero Path is the root.
// Paths are comparable; build them with Root.Field and Index, never from a string.
type Path string

// Root is the object itself.
const Root Path = ""

// A Path is a JSON Pointer whose list indexes carry this mark, which no escaped key can begin with.
const indexMark = "~["

var (
	keyEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	keyUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

// Step is one key of a map, or one index of a list.
type Step struct {
	Key     string
	Index   int
	IsIndex bool
}

// Field descends through map keys.
func (p Path) Field(keys ...string) Path {
	var buffer [160]byte
	path := append(buffer[:0], p...)
	for _, key := range keys {
		if strings.IndexByte(key, '/') >= 0 || strings.IndexByte(key, '~') >= 0 {
			key = keyEscaper.Replace(key)
		}
		path = append(append(path, '/'), key...)
	}
	return Path(path)
}

// Index descends into a list.
func (p Path) Index(i int) Path { return p + "/" + indexMark + Path(strconv.Itoa(i)) }

// Join appends a relative path.
func (p Path) Join(relative Path) Path { return p + relative }

// Split returns the parent and the last step. The root is its own parent.
func (p Path) Split() (Path, Step) {
	i := strings.LastIndexByte(string(p), '/')
	if i < 0 {
		return Root, Step{}
	}
	return p[:i], parseStep(string(p[i+1:]))
}

// Parent is the path without its last step.
func (p Path) Parent() Path {
	parent, _ := p.Split()
	return parent
}

// Under reports whether p is ancestor or lies below it, and returns the rest of p.
func (p Path) Under(ancestor Path) (Path, bool) {
	rest, ok := strings.CutPrefix(string(p), string(ancestor))
	if !ok || rest != "" && rest[0] != '/' {
		return Root, false
	}
	return Path(rest), true
}

// Steps yields the steps from the root down.
func (p Path) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if p == Root {
			return
		}
		for token := range strings.SplitSeq(string(p[1:]), "/") {
			if !yield(parseStep(token)) {
				return
			}
		}
	}
}

// Step descends by one step.
func (p Path) Step(step Step) Path {
	if step.IsIndex {
		return p.Index(step.Index)
	}
	return p.Field(step.Key)
}

func parseStep(token string) Step {
	if digits, ok := strings.CutPrefix(token, indexMark); ok {
		index, _ := strconv.Atoi(digits)
		return Step{Index: index, IsIndex: true}
	}
	if strings.Contains(token, "~") {
		token = keyUnescaper.Replace(token)
	}
	return Step{Key: token}
}

// Pointer is the path as a JSON Pointer (RFC 6901).
func (p Path) Pointer() string { return strings.ReplaceAll(string(p), indexMark, "") }

// String is the path as Kubernetes prints it: spec.tasks[0].template.metadata.labels[app.kubernetes.io/name].
func (p Path) String() string {
	text := make([]byte, 0, 160)
	for step := range p.Steps() {
		text = step.AppendTo(text)
	}
	return string(text)
}

// AppendTo adds the step to the text of a path, as Path.String prints it.
func (s Step) AppendTo(text []byte) []byte {
	switch {
	case s.IsIndex:
		return append(strconv.AppendInt(append(text, '['), int64(s.Index), 10), ']')
	case strings.Trim(s.Key, "+-0123456789") == "" || strings.ContainsAny(s.Key, `[]"`):
		return append(strconv.AppendQuote(append(text, '['), s.Key), ']')
	case strings.ContainsAny(s.Key, "./ "):
		return append(append(append(text, '['), s.Key...), ']')
	case len(text) > 0:
		text = append(text, '.')
	}
	return append(text, s.Key...)
}

// ParsePath reads what String prints, and the field paths of Kubernetes' validation errors.
func ParsePath(text string) Path {
	path := Root
	for text != "" {
		inner, bracketed := strings.CutPrefix(text, "[")
		if !bracketed {
			text = strings.TrimPrefix(text, ".")
			end := strings.IndexAny(text, ".[")
			if end < 0 {
				end = len(text)
			}
			if end > 0 {
				path = path.Field(text[:end])
			}
			text = text[end:]
			continue
		}
		if quoted, err := strconv.QuotedPrefix(inner); err == nil {
			key, _ := strconv.Unquote(quoted)
			path, text = path.Field(key), strings.TrimPrefix(inner[len(quoted):], "]")
			continue
		}
		inner, text, _ = strings.Cut(inner, "]")
		if index, err := strconv.Atoi(inner); err == nil {
			path = path.Index(index)
		} else {
			path = path.Field(inner)
		}
	}
	return path
}
