package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/audit"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
)

type auditFlags struct {
	engine        engineFlags
	kube          kubeFlags
	output        outputFlags
	allNamespaces bool
}

func newAuditCommand() *cobra.Command {
	var f auditFlags
	command := &cobra.Command{
		Use:   "audit [KIND[/NAME]...]",
		Short: "Check the jobs that are already in a cluster",
		Long: `Check the jobs in a cluster against its ConfigMaps, queues and quotas. Nothing is written.
Jobs that have succeeded, and those that another job made, are left out unless they are named.`,
		Example: `  hpcpolicy audit -A
  hpcpolicy audit -n research mpijob/stencil
  kubectl hpcpolicy audit vcjob`,
		RunE: f.run,
	}
	f.engine.addTo(command)
	f.kube.addAllTo(command)
	f.output.addTo(command)
	command.Flags().BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "check every namespace")
	return command
}

func (f *auditFlags) run(command *cobra.Command, args []string) error {
	targets, err := audit.ParseTargets(args)
	if err != nil {
		return err
	}
	if f.allNamespaces && len(targets) > 0 && targets[0].Name != "" {
		return errors.New("a job cannot be named across all namespaces; use -n")
	}
	e, err := f.engine.build()
	if err != nil {
		return err
	}
	cluster, namespace, err := f.kube.connect(command.Context())
	if err != nil {
		return err
	}
	if f.allNamespaces {
		namespace = ""
	}
	auditor := &audit.Auditor{Linter: &lint.Linter{Engine: e}, Cluster: cluster, Namespace: namespace}
	stop := showProgress(command.ErrOrStderr(), func() string { return fmt.Sprintf("checked %d objects", auditor.Linter.Done.Load()) })
	result, err := auditor.Audit(command.Context(), targets)
	stop()
	if err != nil {
		return err
	}
	noteGaps(auditor.Linter, cluster, result)
	return f.output.finish(command.OutOrStdout(), e, result)
}
