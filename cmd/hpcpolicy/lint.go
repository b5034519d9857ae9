package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/baseline"
	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
)

type lintFlags struct {
	sourceFlags
	output         outputFlags
	baseline       string
	updateBaseline bool
}

func newLintCommand() *cobra.Command {
	var f lintFlags
	command := &cobra.Command{
		Use:   "lint [PATH...|-]",
		Short: "Check manifests and Heat templates",
		Long: `Check files, the YAML and JSON files in folders, or standard input (-). With no path, check the working folder.

Exit status: 0 passed; 1 findings at or above --fail-on; 2 misuse, or a path that cannot be read.`,
		Example: `  hpcpolicy lint jobs/
  hpcpolicy lint --fix job.yaml
  helm template ./chart | hpcpolicy lint -`,
		RunE: f.run,
	}
	f.addTo(command)
	f.output.addTo(command)
	flags := command.Flags()
	flags.StringVar(&f.baseline, "baseline", "", "leave out the findings recorded in this `file`")
	flags.BoolVar(&f.updateBaseline, "update-baseline", false, "record the findings in the baseline")
	return command
}

func (f *lintFlags) run(command *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	linter, err := f.newLinter()
	if err != nil {
		return err
	}
	accepted, err := f.loadBaseline(linter.Engine.Config())
	if err != nil {
		return err
	}
	inputs, unreadable := lint.Read(paths, command.InOrStdin(), linter.Engine.Config())
	if unreadable != nil && len(inputs) == 0 {
		return unreadable
	}

	stop := showProgress(command.ErrOrStderr(), func() string { return fmt.Sprintf("checked %d of %d files", linter.Done.Load(), len(inputs)) })
	result := linter.Lint(command.Context(), inputs)
	stop()

	if f.updateBaseline {
		if err := accepted.Update(result); err != nil {
			return err
		}
	}
	if accepted != nil {
		accepted.Filter(result)
	}
	if err := f.output.finish(command.OutOrStdout(), linter.Engine, result); unreadable == nil {
		return err
	}
	return unreadable
}

// loadBaseline returns nil if none is asked for.
func (f *lintFlags) loadBaseline(cfg *config.Config) (*baseline.Baseline, error) {
	file := f.baseline
	if file == "" && cfg.Lint.Baseline != "" {
		file = cfg.Resolve(cfg.Lint.Baseline)
	}
	if file == "" {
		if f.updateBaseline {
			return nil, errors.New("--update-baseline needs --baseline FILE, or lint.baseline in the config")
		}
		return nil, nil
	}
	accepted, err := baseline.Load(file)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && f.updateBaseline:
		return accepted, nil
	case missing:
		return nil, fmt.Errorf("the baseline %s does not exist; create it with --update-baseline", file)
	}
	return accepted, err
}
