package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/policies/site"
)

func newTestCommand() *cobra.Command {
	var flags engineFlags
	var pattern string
	var verbose bool
	command := &cobra.Command{
		Use:   "test [DIR...]",
		Short: "Run a site's Rego tests",
		Long: `Run the test_ rules in folders of Rego. With no folder, test those that the config and --policy name.

Under "with input as", data.hpcpolicy.workload is the view of that input. parse_config_file reads a fixture.

Exit status: 0 passed; 1 a test failed; 2 the Rego does not compile, or there is no test.`,
		Example: "  hpcpolicy test policy/",
		RunE: func(command *cobra.Command, paths []string) error {
			cfg, err := flags.loadConfig()
			if err != nil {
				return err
			}
			if len(paths) == 0 {
				paths = site.Paths(cfg, nil)
			}
			if paths = append(paths, flags.policies...); len(paths) == 0 {
				return fmt.Errorf("name a folder of Rego, or list it under site.policies in the config")
			}
			results, err := site.Test(command.Context(), cfg, paths, pattern)
			if err != nil {
				return err
			}
			if len(results) == 0 {
				return fmt.Errorf("no test to run in %s; a test is a rule whose name begins with test_", strings.Join(paths, ", "))
			}
			return writeTests(command.OutOrStdout(), results, verbose)
		},
	}
	flags.addTo(command)
	command.Flags().StringVar(&pattern, "run", "", "run only the tests whose names match this `regexp`")
	command.Flags().BoolVarP(&verbose, "verbose", "v", false, "list the tests that pass too, with what they print")
	return command
}

func writeTests(out io.Writer, results []*tester.Result, verbose bool) error {
	counts := make(map[string]int)
	for _, result := range results {
		outcome, details := "passed", string(result.Output)
		switch {
		case result.Skip:
			outcome = "skipped"
		case result.Error != nil:
			outcome, details = "failed", details+result.Error.Error()
		case result.Fail:
			outcome = "failed"
			for name, part := range result.SubResults.Iter {
				if part.Fail && len(part.SubResults) == 0 {
					details += "case " + strings.Join(name, "/") + " failed\n"
				}
			}
		}
		if counts[outcome]++; outcome == "passed" && !verbose {
			continue
		}
		fmt.Fprintln(out, report.Printable(fmt.Sprintf("%s:%d: %s %s", result.Location.File, result.Location.Row, result.Name, outcome)))
		for line := range strings.Lines(details) {
			fmt.Fprintln(out, "  "+report.Printable(strings.TrimSuffix(line, "\n")))
		}
	}
	fmt.Fprintf(out, "%d passed, %d failed, %d skipped\n", counts["passed"], counts["failed"], counts["skipped"])
	if counts["failed"] > 0 {
		return errFindings
	}
	return nil
}
