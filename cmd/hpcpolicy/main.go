// Command hpcpolicy checks HPC and AI batch jobs for Kubernetes, as a linter and as an admission webhook.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// The exit statuses.
const (
	exitPassed = iota
	exitFindings
	exitMisuse
	exitInterrupted = 130
)

// errFindings ends a command whose output has already said what failed.
var errFindings = errors.New("findings")

var errInterrupted = errors.New("interrupted; each file is either fixed or untouched")

func main() { os.Exit(run()) }

// heapFloor spares a small heap constant collection. Unlike a higher GOGC, it lets a large one grow no more than usual.
const heapFloor = 16 << 20

func run() int {
	// The collector counts this block, but it is never touched and so takes no memory.
	defer runtime.KeepAlive(make([]byte, heapFloor))
	switch err := newRootCommand().ExecuteContext(context.Background()); {
	case err == nil:
		return exitPassed
	case errors.Is(err, errFindings):
		return exitFindings
	default:
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(os.Stderr, "hpcpolicy:", report.Printable(line))
		}
		if errors.Is(err, errInterrupted) {
			return exitInterrupted
		}
		return exitMisuse
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "hpcpolicy",
		Short:         "Catch the HPC and AI jobs that a Kubernetes cluster accepts and then hangs on",
		SilenceUsage:  true,
		SilenceErrors: true,
		Version:       version(),
		Args:          refuseUnknownCommand,
		RunE:          func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if args := command.Flags().Args(); command == root && len(args) > 0 {
			return refuseUnknownCommand(root, args)
		}
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl-") {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl hpcpolicy"}
	}
	root.AddCommand(newLintCommand(), newMutateCommand(), newAuditCommand(), newServeCommand(), newRulesCommand(), newTestCommand(), newVersionCommand())
	return root
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	hint := cmp.Or(suggest.Hint(args[0], names), "; to check files, run `"+root.CommandPath()+" lint PATH`")
	return fmt.Errorf("unknown command %q%s", args[0], hint)
}
