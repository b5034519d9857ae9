package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/baseline"
	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
)

type lintFlags struct {
	sourceFlags
	output         outputFlags
	baseline       string
	updateBaseline bool
	fix, diff      bool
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
	flags.BoolVar(&f.fix, "fix", false, "make the fixes that are certain; with -, print the fixed text")
	flags.BoolVar(&f.diff, "diff", false, "print what --fix would change, and change nothing")
	command.MarkFlagsMutuallyExclusive("diff", "update-baseline")
	return command
}

func (f *lintFlags) run(command *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	linter, err := f.newLinter(command)
	if err != nil {
		return err
	}
	accepted, err := f.loadBaseline(linter.Engine.Config())
	if err != nil {
		return err
	}
	inputs, unreadable := lint.Find(paths, command.InOrStdin(), linter.Engine.Config())
	if unreadable != nil && len(inputs) == 0 {
		return unreadable
	}

	stop := showProgress(command.ErrOrStderr(), func() string { return fmt.Sprintf("checked %d of %d files", linter.Done.Load(), len(inputs)) })
	var result *report.Report
	var rewrites []lint.Rewrite
	switch {
	case f.diff:
		result, rewrites = linter.Preview(command.Context(), inputs, accepted.Matcher())
	case f.fix:
		result, rewrites = linter.Fix(command.Context(), inputs, accepted.Matcher())
	default:
		result = linter.Lint(command.Context(), inputs)
	}
	out, unsaved := f.deliver(command, inputs, rewrites)
	if errors.Is(unsaved, errInterrupted) {
		stop()
		return unsaved
	}
	if unsaved != nil {
		// The verdict is on the files as they have been left.
		result = linter.Lint(command.Context(), inputs)
	}
	stop()

	if f.updateBaseline {
		if err := accepted.Update(result); err != nil {
			return err
		}
	}
	if accepted != nil {
		accepted.Filter(result)
	}
	noteGaps(linter, f.cluster, result)
	verdict := f.output.finish(out, linter.Engine, result)
	return cmp.Or(errors.Join(unreadable, errors.Join(result.Unreadable...), unsaved), verdict)
}

// deliver saves or prints the rewrites, and leaves standard input's fixed text among the inputs. It returns
// where the report goes: standard output, unless manifests or a diff have gone there.
func (f *lintFlags) deliver(command *cobra.Command, inputs []lint.Input, rewrites []lint.Rewrite) (io.Writer, error) {
	out := command.OutOrStdout()
	if f.diff {
		return command.ErrOrStderr(), writeDiffs(out, rewrites)
	}
	if !f.fix {
		return out, nil
	}
	// Ctrl-C waits for the files that are being written, so that no temporary file is left.
	saving, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	failures := parallel.Map(rewrites, func(rewrite lint.Rewrite) error {
		if rewrite.Name == lint.StdinName || saving.Err() != nil {
			return nil
		}
		return rewrite.Save()
	})
	interrupted := saving.Err() != nil
	if stop(); interrupted {
		return out, errInterrupted
	}
	if i := slices.IndexFunc(inputs, func(in lint.Input) bool { return in.Name == lint.StdinName }); i >= 0 {
		if j := slices.IndexFunc(rewrites, func(w lint.Rewrite) bool { return w.Name == lint.StdinName }); j >= 0 {
			inputs[i].Data = rewrites[j].After
		}
		failures, out = append(failures, writeManifests(out, string(inputs[i].Data))), command.ErrOrStderr()
	}
	return out, errors.Join(failures...)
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
