package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// FileName is the config that is looked for in the working folder and above it.
const FileName = ".hpcpolicy.yaml"

// Find returns the nearest config at or above an absolute folder, as a path from that folder, or "".
func Find(dir string) string {
	for up := "."; ; up = filepath.Join("..", up) {
		for _, name := range []string{FileName, ".hpcpolicy.yml"} {
			// A link that leads nowhere is found too, and then fails to open.
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(up, name)
			}
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// Load reads a config file.
func Load(file string) (*Config, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return Parse(file, data)
}

// Parse reads a config, and refuses a mistake with its line. Rule ids are checked by the engine.
func Parse(file string, data []byte) (*Config, error) {
	c := Default()
	c.File = file
	loaded := manifest.Load(file, data)
	switch {
	case len(loaded.Problems) > 0:
		return nil, c.errorAt(loaded.Problems[0].At, loaded.Problems[0].Message)
	case len(loaded.Objects) == 0:
		return c, nil
	case len(loaded.Objects) > 1:
		return nil, c.errorAt(loaded.Objects[1].Tree().At, "a config holds one document")
	}
	object := loaded.Objects[0]
	c.tree = object.Tree()
	if duplicates := object.Source.Duplicates; len(duplicates) > 0 {
		first := duplicates[0]
		return nil, c.errorAt(first.Kept.KeyAt, fmt.Sprintf("%q is already set on line %d", first.Kept.Key, first.Dropped.KeyAt.Line))
	}
	if version := c.tree.Get("version"); version.Is(manifest.Int) && version.Literal() != strconv.Itoa(Version) {
		return nil, c.errorAt(version.At, fmt.Sprintf("this release reads config version %d, not %s", Version, version.Text))
	}
	if err := json.Unmarshal(withoutNulls(c.tree).JSON(), c, json.RejectUnknownMembers(true)); err != nil {
		return nil, c.explain(err)
	}
	if err := c.checkSite(); err != nil {
		return nil, err
	}
	if err := c.checkExceptions(); err != nil {
		return nil, err
	}
	return c, nil
}

// withoutNulls drops keys with no value, so that a section left empty keeps its defaults.
func withoutNulls(node *manifest.Node) *manifest.Node {
	kept := *node
	kept.Children = nil
	for _, child := range node.Children {
		if node.Kind == manifest.List || child.Kind != manifest.Null {
			kept.Children = append(kept.Children, withoutNulls(child))
		}
	}
	return &kept
}

// Resolve turns a path written in the config into one that can be opened.
func (c *Config) Resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.File), path)
}

// Errorf describes a mistake at a field of the config.
func (c *Config) Errorf(path manifest.Path, format string, args ...any) error {
	if c.tree == nil {
		return fmt.Errorf(format, args...)
	}
	return c.errorAt(c.tree.Locate(path, true), fmt.Sprintf(format, args...))
}

func (c *Config) errorAt(at manifest.Position, message string) error {
	return fmt.Errorf("%s:%d:%d: %s", c.File, at.Line, at.Column, message)
}

func (c *Config) explain(err error) error {
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	path := c.pathOf(semantic.JSONPointer)
	switch _, last := path.Split(); {
	case errors.Is(err, json.ErrUnknownName):
		known := fieldNames(semantic.GoType)
		hint := suggest.Hint(last.Key, known)
		if hint == "" {
			hint = "; the keys here are " + strings.Join(known, ", ")
		}
		return c.Errorf(path, "unknown key %q%s", last.Key, hint)
	case path == manifest.Root:
		return c.Errorf(path, "a config is a map of keys and values")
	case errors.Is(err, strconv.ErrSyntax), errors.Is(err, strconv.ErrRange):
		return c.Errorf(path, "%s must be a whole number, 0 or more", path)
	case semantic.Err != nil && !isTextOfOtherKind(semantic.GoType, c.tree.Find(path)):
		return c.Errorf(path, "%s: %v", path, semantic.Err)
	default:
		return c.Errorf(path, "%s must be %s, not %s", path, kindFor(semantic.GoType), c.tree.Find(path).Kind)
	}
}

func (c *Config) pathOf(pointer jsontext.Pointer) manifest.Path {
	path := manifest.Root
	for token := range pointer.Tokens() {
		if index, err := strconv.Atoi(token); err == nil && c.tree.Find(path).Is(manifest.List) {
			path = path.Index(index)
		} else {
			path = path.Field(token)
		}
	}
	return path
}

func fieldNames(structType reflect.Type) []string {
	var names []string
	for field := range structType.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return names
}

// isTextOfOtherKind finds a number or a boolean given for a choice of words, which is refused in JSON's terms.
func isTextOfOtherKind(t reflect.Type, node *manifest.Node) bool {
	return t != reflect.TypeFor[Level]() && kindFor(t) == manifest.String && !node.Is(manifest.String)
}

// kindFor is the kind of YAML value that a Go type is written as.
func kindFor(t reflect.Type) manifest.Kind {
	if _, ok := reflect.PointerTo(t).MethodByName("UnmarshalText"); ok {
		return manifest.String
	}
	switch t.Kind() {
	case reflect.Pointer:
		return kindFor(t.Elem())
	case reflect.Bool:
		return manifest.Bool
	case reflect.String:
		return manifest.String
	case reflect.Slice:
		return manifest.List
	case reflect.Map, reflect.Struct:
		return manifest.Map
	case reflect.Float64:
		return manifest.Float
	default:
		return manifest.Int
	}
}
