package report

import (
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// The subset of SARIF 2.1.0 that code scanning reads.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version,omitzero"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID    string    `json:"id"`
		Short sarifText `json:"shortDescription,omitzero"`
		Full  sarifText `json:"fullDescription,omitzero"`
		Help  sarifText `json:"help,omitzero"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		RuleIndex int             `json:"ruleIndex"`
		Level     rule.Severity   `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitzero"`
	}
	sarifLocation struct {
		Physical sarifPhysical  `json:"physicalLocation,omitzero"`
		Logical  []sarifLogical `json:"logicalLocations,omitzero"`
	}
	sarifPhysical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			Line   int `json:"startLine"`
			Column int `json:"startColumn"`
		} `json:"region"`
	}
	sarifLogical struct {
		Name string `json:"fullyQualifiedName"`
	}
)

// In a SARIF message, [text](target) is a link and {0} a placeholder.
var sarifEscaper = strings.NewReplacer("](", `\](`, "{", "{{", "}", "}}")

func writeSARIF(w io.Writer, r *Report, o Options) error {
	described := make(map[string]sarifRule)
	for _, known := range o.Rules {
		described[known.ID] = sarifRule{Short: sarifText{known.Summary}, Full: sarifText{known.Why}, Help: sarifText{known.Why}}
	}
	run := sarifRun{ColumnKind: "unicodeCodePoints"}
	driver := &run.Tool.Driver
	driver.Name, driver.Version = "hpcpolicy", o.Version
	indexes := make(map[string]int)
	for i := range r.Findings {
		f := &r.Findings[i]
		if _, listed := indexes[f.Rule]; !listed {
			description := described[f.Rule]
			description.ID, indexes[f.Rule] = f.Rule, len(driver.Rules)
			driver.Rules = append(driver.Rules, description)
		}
		run.Results = append(run.Results, sarifResult{
			RuleID: f.Rule, RuleIndex: indexes[f.Rule], Level: f.Severity,
			Message: sarifText{sarifEscaper.Replace(f.advice())}, Locations: sarifLocations(f),
		})
	}
	return encode(w, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

func sarifLocations(f *Finding) []sarifLocation {
	var location sarifLocation
	if f.Object.Kind != "" {
		location.Logical = []sarifLogical{{strings.TrimSpace(f.Object.String() + " " + f.Path)}}
	} else if f.File == "" {
		return nil
	}
	if f.File != "" {
		uri := url.URL{Path: filepath.ToSlash(f.File)}
		if filepath.IsAbs(f.File) {
			uri.Scheme = "file"
		}
		location.Physical.Artifact.URI = uri.String()
		location.Physical.Region.Line, location.Physical.Region.Column = f.Line, f.Column
	}
	return []sarifLocation{location}
}
