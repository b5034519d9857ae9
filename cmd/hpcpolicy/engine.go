package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/policies"
	"github.com/hpcpolicy/hpcpolicy/policies/site"
)

// engineFlags are shared by every command that reaches a verdict.
type engineFlags struct {
	configFile string
	policies   []string
	// serving accepts a policy folder with no Rego in it, as a new ConfigMap is.
	serving bool
}

func (f *engineFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.configFile, "config", "", "config `file` (default: the nearest "+config.FileName+" at or above the working folder)")
	command.Flags().StringArrayVar(&f.policies, "policy", nil, "a `folder` or file of the site's own Rego (repeatable)")
}

func (f *engineFlags) loadConfig() (*config.Config, error) {
	file := f.configFile
	if file == "" {
		dir, err := os.Getwd()
		if err != nil {
			return nil, err
		}
		if file = config.Find(dir); file == "" {
			return config.Default(), nil
		}
	}
	return config.Load(file)
}

// build reads the config afresh, so serve calls it again to reload.
func (f *engineFlags) build() (*engine.Engine, error) {
	cfg, err := f.loadConfig()
	if err != nil {
		return nil, err
	}
	return f.buildWith(cfg)
}

func (f *engineFlags) buildWith(cfg *config.Config) (*engine.Engine, error) {
	builtIn := append(policies.All(), lint.Rules.Rules...)
	inRego, err := site.Rules(cfg, site.Options{Paths: f.policies, MayBeEmpty: f.serving, Others: builtIn})
	if err != nil {
		return nil, err
	}
	return engine.New(cfg, append(builtIn, inRego...))
}
