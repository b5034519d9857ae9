// Package engine makes the one decision that lint, mutate, audit and serve share: it runs the
// rules, injects the defaults, and applies the config's severities and exceptions.
package engine

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Engine is a set of rules under one config. It is safe for concurrent use.
type Engine struct {
	config *config.Config
	all    []*rule.Rule
	// active holds the rules that are not off.
	active []*configured
	byID   map[string]*configured
}

// configured is a rule with what the config says of it.
type configured struct {
	*rule.Rule
	// level is nil if the rule keeps its own severities.
	level      *rule.Severity
	injects    bool
	exceptions []*config.Exception
}

// Input is one object to decide on.
type Input struct {
	Object *manifest.Object
	// Inventory may be nil, and then nothing is known of other objects.
	Inventory inventory.Inventory
	// Request is nil outside admission.
	Request *rule.Request
}

// New prepares the rules, and refuses a config that names one that does not exist.
func New(cfg *config.Config, rules []*rule.Rule) (*Engine, error) {
	if err := checkNames(cfg, rules); err != nil {
		return nil, err
	}
	e := &Engine{config: cfg, all: rules, byID: make(map[string]*configured)}
	for _, r := range rules {
		c := configure(cfg, r)
		if c.level != nil && *c.level == rule.Off || c.level == nil && r.Severity == rule.Off {
			continue
		}
		e.active, e.byID[r.ID] = append(e.active, c), c
	}
	return e, nil
}

// Config is the config that the engine was made with.
func (e *Engine) Config() *config.Config { return e.config }

// Rules lists every rule, whether on or off.
func (e *Engine) Rules() []*rule.Rule { return e.all }

// Grade applies the config to a finding that the caller made for one of the rules.
func (e *Engine) Grade(id string, reported rule.Severity) rule.Severity {
	if r := e.byID[id]; r != nil {
		return r.severity(reported)
	}
	return rule.Off
}

// IsFilesOnly reports whether a rule is about what only a file can hold.
func (e *Engine) IsFilesOnly(id string) bool { return e.byID[id] != nil && e.byID[id].FilesOnly }

// IsMutator reports whether a rule's fixes can be injected.
func (e *Engine) IsMutator(id string) bool {
	return e.byID[id] != nil && e.byID[id].Injection != rule.NeverInjected
}

func configure(cfg *config.Config, r *rule.Rule) *configured {
	c := &configured{Rule: r, injects: r.Injection == rule.InjectedByDefault}
	if level, ok := cfg.Rules[r.ID]; ok {
		c.level = &level.Severity
	} else if level, ok := cfg.Rules[r.Family]; ok && r.Severity != rule.Off {
		// Raising a family would turn its notes, which are no faults, into denials.
		if r.Severity != rule.Note || level.Severity == rule.Off {
			c.level = &level.Severity
		}
	}
	if enabled, ok := cfg.Mutators[r.ID]; ok {
		c.injects = enabled
	}
	for i := range cfg.Exceptions {
		if exception := &cfg.Exceptions[i]; exception.Rule == r.ID || exception.Rule == r.Family {
			c.exceptions = append(c.exceptions, exception)
		}
	}
	return c
}

func checkNames(cfg *config.Config, rules []*rule.Rule) error {
	var names, mutators []string
	for _, r := range rules {
		names = append(names, r.ID, r.Family)
		if r.Injection != rule.NeverInjected {
			mutators = append(mutators, r.ID)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(cfg.Rules)) {
		if !slices.Contains(names, name) {
			return cfg.Errorf(manifest.Root.Field("rules", name), "there is no rule or family %q%s", name, suggest.Hint(name, names))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(cfg.Mutators)) {
		if !slices.Contains(mutators, name) {
			return cfg.Errorf(manifest.Root.Field("mutators", name), "there is no mutator %q%s", name, suggest.Hint(name, mutators))
		}
	}
	for i, exception := range cfg.Exceptions {
		if name := exception.Rule; !slices.Contains(names, name) {
			return cfg.Errorf(manifest.Root.Field("exceptions").Index(i).Field("rule"), "there is no rule or family %q%s", name, suggest.Hint(name, names))
		}
	}
	return nil
}

func (c *configured) waived(id manifest.Identity) bool {
	return slices.ContainsFunc(c.exceptions, func(e *config.Exception) bool { return e.Covers(id, time.Now()) })
}

// severity applies the config's level. A finding that its rule graded differently, such as a check
// that could not be made, is capped by the level and never raised.
func (c *configured) severity(reported rule.Severity) rule.Severity {
	switch {
	case c.level == nil:
		return reported
	case reported == c.Severity:
		return *c.level
	default:
		return min(reported, *c.level)
	}
}

// newPass adapts the object. A job that does not decode gives the error and a pass with no Workload.
func (e *Engine) newPass(ctx context.Context, in Input) (*rule.Pass, error) {
	pass := &rule.Pass{Context: ctx, Object: in.Object, Settings: &e.config.Settings, Request: in.Request, Inventory: in.Inventory}
	if pass.Inventory == nil {
		pass.Inventory = inventory.None{}
	}
	pass.Injects = func(id string) bool {
		mutator := e.byID[id]
		return mutator != nil && mutator.injects && !mutator.waived(pass.Object.Identity) && !optedOut(pass.Workload, id)
	}
	w, err := workload.From(in.Object)
	if w != nil && analysis.InScope(w, pass.Settings) {
		pass.Workload = w
	}
	return pass, err
}

// run shows the object to one rule. A panic in the rule is returned, so that the others still run.
func (c *configured) run(pass *rule.Pass) (findings []*rule.Finding, err error) {
	check := c.CheckDocument
	if w := pass.Workload; w != nil && c.Check != nil && (c.Kinds == nil || slices.Contains(c.Kinds, w.Kind)) {
		check = c.Check
	}
	if check == nil || c.waived(pass.Object.Identity) {
		return nil, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = &ruleError{c.ID, cause}
		}
	}()
	return pass.Run(c.Rule, check), nil
}
