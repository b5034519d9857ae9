package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruledoc"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

func newRulesCommand() *cobra.Command {
	var flags engineFlags
	command := &cobra.Command{
		Use:   "rules [ID|FAMILY]",
		Short: "List the rules, or explain one with a bad and a good example",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			e, err := flags.build()
			if err != nil {
				return err
			}
			var listed []*rule.Rule
			for _, r := range e.Rules() {
				if len(args) == 1 && r.ID == args[0] {
					// An example is judged under its own config alone.
					return ruledoc.Explain(command.Context(), command.OutOrStdout(), r, new(engineFlags).buildWith)
				}
				if len(args) == 0 || r.Family == args[0] {
					listed = append(listed, r)
				}
			}
			if len(listed) == 0 {
				return fmt.Errorf("there is no rule or family %q%s", args[0], suggest.Hint(args[0], ruleIDs(e)))
			}
			return listRules(command.OutOrStdout(), e, listed)
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			e, err := flags.build()
			if err != nil {
				return nil, cobra.ShellCompDirectiveError
			}
			return ruleIDs(e), cobra.ShellCompDirectiveNoFileComp
		},
	}
	flags.addTo(command)
	return command
}

func ruleIDs(e *engine.Engine) []string {
	var ids []string
	for _, r := range e.Rules() {
		ids = append(ids, r.ID)
	}
	return ids
}

// listRules shows each severity as the config leaves it.
func listRules(out io.Writer, e *engine.Engine, rules []*rule.Rule) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tFAMILY\tSEVERITY\tSUMMARY")
	for _, r := range ruledoc.ByFamily(rules) {
		fmt.Fprintln(table, strings.Join([]string{report.Printable(r.ID), r.Family, e.Grade(r.ID, r.Severity).String(), report.Printable(r.Summary)}, "\t"))
	}
	return table.Flush()
}
