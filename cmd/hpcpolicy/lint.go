package main

import (
	"fmt"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

type lintFinding struct {
	Rule     string        `json:"rule"`
	Severity rule.Severity `json:"severity"`
	Message  string        `json:"message"`
	Help     string        `json:"help"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Path     string        `json:"path"`
}

func newLintCommand() *cobra.Command {
	var flags engineFlags
	var format string
	command := &cobra.Command{
		Use:   "lint FILE...",
		Short: "Check manifests",
		RunE: func(command *cobra.Command, paths []string) error {
			e, err := flags.build()
			if err != nil {
				return err
			}
			var findings []lintFinding
			for _, path := range paths {
				data, err := os.ReadFile(path)
				if err != nil {
					return err
				}
				file := manifest.Load(path, data)
				for _, problem := range file.Problems {
					findings = append(findings, lintFinding{"yaml-syntax", rule.Error, problem.Message, "", path, problem.At.Line, ""})
				}
				own := &inventory.Index{}
				own.Add(file.Objects...)
				for _, object := range file.Objects {
					verdict, err := e.Validate(command.Context(), engine.Input{Object: object, Inventory: &inventory.Files{Own: own}})
					if err != nil {
						findings = append(findings, lintFinding{"internal-error", rule.Error, err.Error(), "", path, object.Tree().At.Line, ""})
					}
					for _, f := range verdict.Findings {
						findings = append(findings, lintFinding{f.Rule, f.Severity, f.Message, f.Help, path, f.Position().Line, f.Path.String()})
					}
				}
			}
			if format == "json" {
				return json.MarshalWrite(os.Stdout, map[string][]lintFinding{"findings": findings})
			}
			for _, f := range findings {
				fmt.Printf("%s:%d: %s: %s [%s]\n  help: %s\n", f.File, f.Line, f.Severity, f.Message, f.Rule, f.Help)
			}
			return nil
		},
	}
	flags.addTo(command)
	command.Flags().StringVar(&format, "format", "text", "text or json")
	return command
}
