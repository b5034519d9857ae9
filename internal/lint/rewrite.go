package lint

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/hpcpolicy/hpcpolicy/internal/atomicfile"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Rewrite is a file before and after its edits.
type Rewrite struct {
	Name          string
	Before, After []byte
}

// Diff is the rewrite as a unified diff of the file's text.
func (w Rewrite) Diff() string {
	name := strings.TrimPrefix(filepath.ToSlash(w.Name), "/")
	return udiff.Unified("a/"+name, "b/"+name, string(manifest.Text(w.Before)), string(manifest.Text(w.After)))
}

// Save replaces the file atomically, unless it has changed since it was read.
func (w Rewrite) Save() error {
	if err := w.save(); err != nil {
		return fmt.Errorf("%s was not fixed: %w", w.Name, err)
	}
	return nil
}

func (w Rewrite) save() error {
	info, err := os.Stat(w.Name)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("it is not a regular file")
	case info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("it is read-only")
	}
	current, err := os.ReadFile(w.Name)
	switch {
	case err != nil:
		return err
	case bytes.Equal(current, w.After): // It was linted under two names.
		return nil
	case !bytes.Equal(current, w.Before):
		return fmt.Errorf("it changed while it was being checked")
	}
	return atomicfile.Write(w.Name, w.After)
}
