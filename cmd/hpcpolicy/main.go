// Command hpcpolicy checks HPC and AI batch jobs for Kubernetes, as a linter and as an admission webhook.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/report"
)

// The exit statuses.
const (
	exitPassed = iota
	exitFindings
	exitMisuse
)

// errFindings ends a command whose output has already said what failed.
var errFindings = errors.New("findings")

func main() { os.Exit(run()) }

// heapFloor spares a small heap constant collection. Unlike a higher GOGC, it lets a large one grow no more than usual.
const heapFloor = 20 << 20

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
	}
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl-") {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl hpcpolicy"}
	}
	root.AddCommand(newLintCommand(), newMutateCommand(), newAuditCommand(), newServeCommand(), newRulesCommand(), newTestCommand(), newVersionCommand())
	return root
}
