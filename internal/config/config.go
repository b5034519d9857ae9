// Package config reads the one config format that serves .hpcpolicy.yaml and the cluster.
package config

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// Version is the format version that this release writes and reads.
const Version = 1

// Config is a config file. The doc tags become the descriptions in its JSON Schema.
type Config struct {
	Version    int               `json:"version" doc:"The version of this format."`
	Rules      map[string]Level  `json:"rules" doc:"A severity for a rule or a family. A rule's own entry wins."`
	Mutators   map[string]bool   `json:"mutators" doc:"Whether the webhook injects each default, by rule id."`
	Settings   settings.Settings `json:"settings" doc:"Facts about the site that a manifest does not show."`
	Exceptions []Exception       `json:"exceptions" doc:"Waivers, honoured by lint, audit and the webhook alike."`
	Site       Site              `json:"site" doc:"The site's own Rego, and the guardrails that it switches on."`
	Lint       Lint              `json:"lint" doc:"What only the linter reads."`
	Webhook    Webhook           `json:"webhook" doc:"What only the webhook reads."`

	// File is where the config was read from, or "" for the defaults.
	File string `json:"-"`
	tree *manifest.Node
}

// Lint configures the linter. Paths are relative to the config file.
type Lint struct {
	Exclude   []string `json:"exclude" doc:"Glob patterns of files and folders to leave out; ** crosses folders."`
	Inventory []string `json:"inventory" doc:"Files and folders that hold the ConfigMaps, queues and quotas that jobs refer to."`
	Baseline  string   `json:"baseline" doc:"A baseline file whose findings are not reported."`
}

// Default is the config that holds where there is no file.
func Default() *Config {
	return &Config{Version: Version, Settings: settings.Default(), Site: defaultSite(), Webhook: defaultWebhook()}
}

// Level is a severity as the config writes it.
type Level struct{ rule.Severity }

// Values lists the legal values.
func (Level) Values() []string {
	return []string{rule.Error.String(), rule.Warning.String(), rule.Note.String(), rule.Off.String()}
}

// UnmarshalJSON also accepts false, which is how YAML reads an unquoted off.
func (l *Level) UnmarshalJSON(data []byte) error {
	value, err := manifest.ParseJSON(data)
	if err != nil {
		return err
	}
	if value.Is(manifest.Bool) && value.Literal() == "false" {
		l.Severity = rule.Off
		return nil
	}
	return l.UnmarshalText([]byte(value.Literal()))
}
