package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

type mutateFlags struct {
	sourceFlags
	diff bool
}

func newMutateCommand() *cobra.Command {
	var f mutateFlags
	command := &cobra.Command{
		Use:   "mutate PATH...|-",
		Short: "Print manifests as the webhook would pass them on",
		Long:  "Print manifests with the defaults that the webhook would inject. Comments and layout stay, and no file is changed.",
		Example: `  hpcpolicy mutate --diff job.yaml
  hpcpolicy mutate job.yaml | hpcpolicy lint -`,
		RunE: f.run,
	}
	f.addTo(command)
	command.Flags().BoolVar(&f.diff, "diff", false, "print only what would change, as a diff")
	return command
}

func (f *mutateFlags) run(command *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			return errors.New("name a file or a folder, or pipe manifests in")
		}
		paths = []string{"-"}
	}
	linter, err := f.newLinter(command)
	if err != nil {
		return err
	}
	inputs, unreadable := lint.ReadAll(paths, command.InOrStdin())
	result, rewrites := linter.Mutate(command.Context(), inputs)
	write := writeStream
	if f.diff {
		write = writeDiffs
	}
	if err := write(command.OutOrStdout(), rewrites); err != nil {
		return err
	}
	noteGaps(linter, f.cluster, result)
	for i := range result.Findings {
		report.WriteFinding(command.ErrOrStderr(), &result.Findings[i], report.Options{})
	}
	if unreadable == nil && result.Reaches(rule.Error) {
		return errFindings
	}
	return unreadable
}

// writeStream writes the files as one YAML stream.
func writeStream(out io.Writer, rewrites []lint.Rewrite) error {
	var stream []byte
	for i, rewrite := range rewrites {
		if i > 0 {
			stream = append(bytes.TrimSuffix(stream, []byte("\n")), "\n---\n"...)
		}
		stream = append(stream, rewrite.After...)
	}
	return writeManifests(out, string(stream))
}

func writeDiffs(out io.Writer, rewrites []lint.Rewrite) error {
	return writeManifests(out, strings.Join(parallel.Map(rewrites, lint.Rewrite.Diff), ""))
}

// writeManifests keeps users' text exact for a pipe, and harmless for a terminal.
func writeManifests(out io.Writer, text string) error {
	if isTerminal(out) {
		text = report.PrintableLines(text)
	}
	_, err := io.WriteString(out, text)
	return err
}
