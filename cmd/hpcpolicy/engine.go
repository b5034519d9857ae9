package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

// engineFlags are shared by every command that reaches a verdict.
type engineFlags struct {
	configFile string
}

func (f *engineFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.configFile, "config", "", "config `file` (default: the nearest "+config.FileName+" at or above the working folder)")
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
	return engine.New(cfg, append(policies.All(), lint.Rules.Rules...))
}
