package lint

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
)

// StdinName stands for standard input in reports.
const StdinName = "<stdin>"

// MaxFileBytes bounds one file or stream.
const MaxFileBytes = 256 << 20

// Input is the content of one file.
type Input struct {
	Name string
	Data []byte
	// TooLarge inputs have no Data.
	TooLarge bool
	// ReadBeside is for the nested templates of a Heat template; see manifest.Source.
	ReadBeside func(name string) []byte
}

// Read reads files, the YAML and JSON files in folders, and "-", leaving out what the config
// excludes. With an error it still returns all that it could read.
func Read(paths []string, stdin io.Reader, cfg *config.Config) ([]Input, error) {
	excluded, err := excluder(cfg)
	if err != nil {
		return nil, err
	}
	return read(paths, stdin, excluded)
}

// ReadAll is Read with nothing excluded.
func ReadAll(paths []string, stdin io.Reader) ([]Input, error) {
	return read(paths, stdin, func(string) bool { return false })
}

func read(paths []string, stdin io.Reader, excluded func(string) bool) ([]Input, error) {
	var names []string
	var failures []error
	for _, path := range paths {
		found, err := expand(path, excluded)
		names, failures = append(names, found...), append(failures, err)
	}
	slices.Sort(names)
	type outcome struct {
		input Input
		err   error
	}
	var inputs []Input
	for _, o := range parallel.Map(slices.Compact(names), func(name string) (o outcome) {
		if name == "-" {
			o.input, o.err = readStream(StdinName, stdin, 0)
		} else {
			o.input, o.err = readFile(name)
			o.input.ReadBeside = readBeside(name)
		}
		return o
	}) {
		if failures = append(failures, o.err); o.err == nil {
			inputs = append(inputs, o.input)
		}
	}
	return inputs, errors.Join(failures...)
}

func expand(path string, excluded func(string) bool) ([]string, error) {
	if path == "-" {
		return []string{path}, nil
	}
	if path = filepath.Clean(path); excluded(path) {
		return nil, nil
	}
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	var names []string
	var failures []error
	// The final separator makes the walk follow a link to a folder that the user named.
	err := filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			failures = append(failures, err)
		case entry.IsDir() && (entry.Name() == ".git" || excluded(name)):
			return filepath.SkipDir
		case hasManifestExtension(name) && isFile(name, entry) && !excluded(name):
			names = append(names, name)
		}
		return nil
	})
	return names, errors.Join(append(failures, err)...)
}

func hasManifestExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json", ".hot"}, strings.ToLower(filepath.Ext(name)))
}

func isFile(name string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// excluder matches as .gitignore does: a pattern without a slash matches at any depth, one with a
// slash from the config's folder, and a folder takes all that is in it.
func excluder(cfg *config.Config) (func(string) bool, error) {
	var patterns []string
	for i, pattern := range cfg.Lint.Exclude {
		if !doublestar.ValidatePattern(pattern) {
			return nil, cfg.Errorf(manifest.Root.Field("lint", "exclude").Index(i), "%q is not a valid pattern", pattern)
		}
		if pattern = strings.TrimSuffix(pattern, "/"); !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
		patterns = append(patterns, pattern, pattern+"/**")
	}
	root := absolute(cfg.Resolve("."))
	return func(name string) bool {
		if len(patterns) == 0 {
			return false
		}
		relative, err := filepath.Rel(root, absolute(name))
		return err == nil && relative != "." && slices.ContainsFunc(patterns, func(pattern string) bool {
			return doublestar.MatchUnvalidated(pattern, filepath.ToSlash(relative))
		})
	}, nil
}

// absolute fails only if the working folder is gone, and then no relative name opens either.
func absolute(name string) string {
	path, _ := filepath.Abs(name)
	return path
}

func readFile(name string) (Input, error) {
	file, err := os.Open(name)
	if err != nil {
		return Input{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Input{}, err
	}
	return readStream(name, file, info.Size())
}

func readStream(name string, stream io.Reader, size int64) (Input, error) {
	if size > MaxFileBytes {
		return Input{Name: name, TooLarge: true}, nil
	}
	var data []byte
	var err error
	if size > 0 {
		data = make([]byte, size)
		_, err = io.ReadFull(stream, data)
	} else {
		data, err = io.ReadAll(io.LimitReader(stream, MaxFileBytes+1))
	}
	switch {
	case err != nil:
		return Input{}, fmt.Errorf("reading %s: %w", name, err)
	case len(data) > MaxFileBytes:
		return Input{Name: name, TooLarge: true}, nil
	}
	return Input{Name: name, Data: data}, nil
}
