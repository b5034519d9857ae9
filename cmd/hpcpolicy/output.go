package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// choice is a flag with a fixed set of values.
type choice struct {
	value   string
	allowed []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

func (c *choice) addTo(command *cobra.Command, name, usage, value string, allowed ...string) {
	*c = choice{value, allowed}
	command.Flags().Var(c, name, usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp)))
}

// outputFlags are shared by the commands that print findings.
type outputFlags struct {
	format, failOn, color choice
}

func (f *outputFlags) addTo(command *cobra.Command) {
	f.format.addTo(command, "format", "output format", "text", slices.Sorted(maps.Keys(report.Formats))...)
	f.failOn.addTo(command, "fail-on", "the lowest severity that gives exit status 1", "error", "error", "warning", "note", "never")
	f.color.addTo(command, "color", "colour the text; auto means on a terminal, unless NO_COLOR is set", "auto", "auto", "always", "never")
}

func (f *outputFlags) threshold() rule.Severity {
	var severity rule.Severity
	if severity.UnmarshalText([]byte(f.failOn.value)) != nil {
		return rule.Error + 1
	}
	return severity
}

// finish writes the report, and returns errFindings if it fails the run.
func (f *outputFlags) finish(out io.Writer, e *engine.Engine, result *report.Report) error {
	color := f.color.value == "always" || f.color.value == "auto" && os.Getenv("NO_COLOR") == "" && isTerminal(out)
	options := report.Options{Color: color, FailOn: f.threshold(), Rules: e.Rules(), Version: version()}
	if err := report.Formats[f.format.value](out, result, options); err != nil {
		return err
	}
	if result.Reaches(options.FailOn) {
		return errFindings
	}
	return nil
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// showProgress keeps a status line on a terminal once a run has taken long enough to need one.
func showProgress(out io.Writer, status func() string) (stop func()) {
	if !isTerminal(out) {
		return func() {}
	}
	const eraseLine = "\r\x1b[K"
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for tick := time.Tick(300 * time.Millisecond); ; {
			select {
			case <-tick:
				fmt.Fprint(out, eraseLine+status())
			case <-stopping:
				fmt.Fprint(out, eraseLine)
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
