// Package atomicfile replaces a user's file in one step.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
)

// Write creates or replaces a file. It keeps the mode, the owner where it may, and any symbolic link to the file.
func Write(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	old, missing := os.Stat(name)
	err := maybe.WriteFile(name, data, 0o644)
	// The error's own path is that of a temporary file.
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(name), failure.Err)
	}
	if err == nil && missing == nil {
		restoreOwner(name, old)
	}
	return err
}
