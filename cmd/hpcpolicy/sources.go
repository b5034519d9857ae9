package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
)

// sourceFlags say where the commands that read files learn of other objects.
type sourceFlags struct {
	engine     engineFlags
	inventory  []string
	useCluster bool
	kube       kubeFlags

	// cluster is set by newLinter, unless the run is offline.
	cluster *live.Snapshot
}

func (f *sourceFlags) addTo(command *cobra.Command) {
	f.engine.addTo(command)
	f.kube.addTo(command)
	command.Flags().StringArrayVar(&f.inventory, "inventory", nil, "a file or folder at this `path` holds ConfigMaps, queues or quotas that jobs refer to (repeatable)")
	command.Flags().BoolVar(&f.useCluster, "cluster", false, "read ConfigMaps, queues and quotas from the cluster of the current kubeconfig")
}

func (f *sourceFlags) newLinter(command *cobra.Command) (*lint.Linter, error) {
	for _, name := range []string{"kubeconfig", "context", "namespace"} {
		if command.Flags().Changed(name) && !f.useCluster {
			return nil, fmt.Errorf("--%s has no effect without --cluster", name)
		}
	}
	e, err := f.engine.build()
	if err != nil {
		return nil, err
	}
	paths := f.inventory
	for _, path := range e.Config().Lint.Inventory {
		paths = append(paths, e.Config().Resolve(path))
	}
	linter := &lint.Linter{Engine: e}
	if linter.Inventory, err = lint.ReadAll(paths, command.InOrStdin()); err != nil {
		return nil, fmt.Errorf("inventory: %w", err)
	}
	if f.useCluster {
		if f.cluster, _, err = f.kube.connect(command.Context()); err != nil {
			return nil, err
		}
		linter.Cluster = f.cluster
	}
	return linter, nil
}

// noteGaps adds to the report what the cluster, if there is one, would not tell.
func noteGaps(linter *lint.Linter, cluster *live.Snapshot, result *report.Report) {
	if cluster == nil {
		return
	}
	var gaps []string
	for _, gap := range cluster.Gaps() {
		gaps = append(gaps, gap.String())
	}
	linter.NoteUnknown(result, gaps)
}
