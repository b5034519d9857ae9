package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/lint"
)

// sourceFlags say where the commands that read files learn of other objects.
type sourceFlags struct {
	engine    engineFlags
	inventory []string
}

func (f *sourceFlags) addTo(command *cobra.Command) {
	f.engine.addTo(command)
	command.Flags().StringArrayVar(&f.inventory, "inventory", nil, "a file or folder at this `path` holds ConfigMaps, queues or quotas that jobs refer to (repeatable)")
}

func (f *sourceFlags) newLinter() (*lint.Linter, error) {
	e, err := f.engine.build()
	if err != nil {
		return nil, err
	}
	paths := f.inventory
	for _, path := range e.Config().Lint.Inventory {
		paths = append(paths, e.Config().Resolve(path))
	}
	linter := &lint.Linter{Engine: e}
	if linter.Inventory, err = lint.ReadInventory(paths); err != nil {
		return nil, fmt.Errorf("inventory: %w", err)
	}
	return linter, nil
}
