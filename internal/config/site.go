package config

import (
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Site holds what a site chooses to allow: its own Rego, and the guardrails that it switches on.
type Site struct {
	Policies       []string                  `json:"policies" doc:"Folders and files of Rego, relative to the config file. --policy adds to them."`
	Packages       []string                  `json:"packages" doc:"The Rego packages whose deny, violation and warn rules are run; * matches any text."`
	TimeoutSeconds float64                   `json:"timeoutSeconds" doc:"How long the policies may take over one object."`
	StrictBuiltins bool                      `json:"strictBuiltins" doc:"Whether an error in a built-in function fails the policy. If false its result is undefined, as in conftest."`
	Params         map[string]jsontext.Value `json:"params" doc:"Any values, which the site's Rego reads as data.hpcpolicy.params."`
	Guardrails     Guardrails                `json:"guardrails" doc:"The guardrails for every namespace. Each is off until it is given a value."`
	Namespaces     []SiteNamespaces          `json:"namespaces" doc:"Other values for some namespaces. The first entry that matches is used."`
}

// SiteNamespaces replaces some of the site's values, key by key.
type SiteNamespaces struct {
	Match      []string                  `json:"match" doc:"Namespaces, where * matches any text."`
	Params     map[string]jsontext.Value `json:"params" doc:"Values that replace those of the same name in site.params."`
	Guardrails Guardrails                `json:"guardrails" doc:"Values that replace those of the same name in site.guardrails."`
}

// Guardrails are the parameters of the Rego that ships with hpcpolicy. Nil means not given.
type Guardrails struct {
	MaxNPUs          *uint32    `json:"maxNPUs" doc:"The most NPUs that one job may hold."`
	MaxGPUs          *uint32    `json:"maxGPUs" doc:"The most GPUs that one job may hold."`
	MaxPods          *uint32    `json:"maxPods" doc:"The most pods that one job may run at once."`
	RequireQueue     *bool      `json:"requireQueue" doc:"Whether a job must name a Kueue or Volcano queue."`
	Queues           []string   `json:"queues" doc:"The queues that a job may name; * matches any text."`
	Registries       []string   `json:"registries" doc:"The registries, or paths in them, that images may come from."`
	MovingTags       []string   `json:"movingTags" doc:"Image tags that a job of several pods may not use without a digest; * matches any text."`
	RequireTimeLimit *bool      `json:"requireTimeLimit" doc:"Whether a job must limit how long it runs."`
	HostPaths        []HostPath `json:"hostPaths" doc:"The host paths that a pod may mount. An empty list allows none."`
	ForbidPrivileged *bool      `json:"forbidPrivileged" doc:"Whether privileged containers are refused."`
	RequireSpread    *bool      `json:"requireSpread" doc:"Whether a role of several pods must say how they are spread."`
	RequireVNI       *bool      `json:"requireVNI" doc:"Whether a job that holds a Slingshot device must ask for a private VNI."`
}

// HostPath is a part of a node's file system that pods may mount.
type HostPath struct {
	Path     string `json:"path" doc:"An absolute path. What lies below it is allowed too."`
	ReadOnly bool   `json:"readOnly" doc:"Whether every mount of it must be read-only."`
}

func defaultSite() Site {
	return Site{Packages: []string{"main"}, TimeoutSeconds: 1, StrictBuiltins: true}
}

// Covers reports whether the entry is for that namespace.
func (n *SiteNamespaces) Covers(namespace string) bool { return matchesAny(n.Match, namespace) }

// Runs reports whether the deny, violation and warn rules of a Rego package are run.
func (s *Site) Runs(regoPackage string) bool { return matchesAny(s.Packages, regoPackage) }

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, name) })
}

func (c *Config) checkSite() error {
	const longestTimeout = 3600
	at := manifest.Root.Field("site")
	if timeout := c.Site.TimeoutSeconds; timeout <= 0 || timeout > longestTimeout {
		return c.Errorf(at.Field("timeoutSeconds"), "the timeout must be above 0 and at most %d", longestTimeout)
	}
	if err := c.checkPatterns(at.Field("packages"), c.Site.Packages); err != nil {
		return err
	}
	for i, entry := range c.Site.Namespaces {
		at := at.Field("namespaces").Index(i)
		if len(entry.Match) == 0 {
			return c.Errorf(at, "this entry needs match, a list of namespaces")
		}
		if err := c.checkPatterns(at.Field("match"), entry.Match); err != nil {
			return err
		}
		if err := c.checkGuardrails(at.Field("guardrails"), &entry.Guardrails); err != nil {
			return err
		}
	}
	return c.checkGuardrails(at.Field("guardrails"), &c.Site.Guardrails)
}

func (c *Config) checkGuardrails(at manifest.Path, g *Guardrails) error {
	for i, allowed := range g.HostPaths {
		if !path.IsAbs(allowed.Path) || strings.Contains(allowed.Path, "*") {
			return c.Errorf(at.Field("hostPaths").Index(i).Field("path"), "%q must be an absolute path with no *", allowed.Path)
		}
	}
	for i, registry := range g.Registries {
		if registry == "" || strings.Contains(registry, "://") || strings.Contains(registry, "*") {
			return c.Errorf(at.Field("registries").Index(i), "%q must be a host, or a host and a path, with no scheme and no *", registry)
		}
	}
	if err := c.checkPatterns(at.Field("queues"), g.Queues); err != nil {
		return err
	}
	return c.checkPatterns(at.Field("movingTags"), g.MovingTags)
}

func (c *Config) checkPatterns(at manifest.Path, patterns []string) error {
	for i, pattern := range patterns {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return c.Errorf(at.Index(i), "%q is not a valid pattern", pattern)
		}
	}
	return nil
}
