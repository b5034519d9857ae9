package lint

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Find lists files, the manifests in folders, and "-", leaving out what the config excludes. With
// an error it still returns all that it found.
func Find(paths []string, stdin io.Reader, cfg *config.Config) ([]Input, error) {
	excluded, err := excluder(cfg)
	if err != nil {
		return nil, err
	}
	return find(paths, stdin, excluded)
}

func find(paths []string, stdin io.Reader, excluded func(string) bool) ([]Input, error) {
	var inputs []Input
	var failures []error
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		found, err := expand(path, stdin, excluded)
		inputs, failures = append(inputs, found...), append(failures, err)
	}
	slices.SortFunc(inputs, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(inputs, func(a, b Input) bool { return a.Name == b.Name }), errors.Join(failures...)
}

func expand(path string, stdin io.Reader, excluded func(string) bool) ([]Input, error) {
	switch {
	case path == "":
		return nil, errors.New("a path is empty; write . for the working folder")
	case strings.Contains(path, "://"):
		return nil, errors.New("a URL is never fetched; download the file, or pipe it in with -")
	case path == "-":
		return []Input{Input{Name: StdinName}.readFrom(stdin, 0)}, nil
	}
	if path = filepath.Clean(path); excluded(path) {
		return nil, nil
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return walk(path, excluded)
	case info.Mode().IsRegular():
		return []Input{onDisk(path)}, nil
	default: // A pipe can be read only once.
		return []Input{onDisk(path).read()}, nil
	}
}

func walk(path string, excluded func(string) bool) ([]Input, error) {
	var inputs []Input
	var failures []error
	// The final separator makes the walk follow a link to a folder that the user named.
	err := filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			failures = append(failures, err)
		case entry.IsDir() && (entry.Name() == ".git" || excluded(name)):
			return filepath.SkipDir
		case hasManifestExtension(name) && isFile(name, entry) && !excluded(name):
			inputs = append(inputs, onDisk(name))
		}
		return nil
	})
	return inputs, errors.Join(append(failures, err)...)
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
		if strings.HasPrefix(pattern, "!") {
			return nil, cfg.Errorf(manifest.Root.Field("lint", "exclude").Index(i), "a pattern cannot be negated with !")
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
