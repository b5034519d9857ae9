package site

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies"
)

func TestGuardrailExamples(t *testing.T) {
	for _, fixture := range ruletest.Fixtures(t, guardrailFamily) {
		t.Run(fixture.Name, func(t *testing.T) {
			cfg, err := fixture.Config()
			require.NoError(t, err)
			rules, err := Rules(cfg, Options{})
			require.NoError(t, err)
			errorsIn := func(cfg *config.Config, rules []*rule.Rule, text []byte) (found []string) {
				for _, f := range ruletest.Lint(t, cfg, append(policies.All(), rules...), text) {
					if f.Severity == rule.Error {
						found = append(found, fmt.Sprint(f.Position().Line, f.Rule))
					}
				}
				return found
			}
			require.Len(t, fixture.Wants, 1)
			assert.Equal(t, []string{fmt.Sprint(fixture.Wants[0].Line, fixture.Name)}, errorsIn(cfg, rules, fixture.Bad))
			assert.Empty(t, errorsIn(cfg, rules, fixture.Good))

			unset, err := Rules(config.Default(), Options{})
			require.NoError(t, err)
			assert.Empty(t, errorsIn(nil, unset, fixture.Bad))
		})
	}
}

func TestGuardrailsPassTheirRegoTests(t *testing.T) {
	results, err := Test(t.Context(), configOf(t, "site: {packages: [guardrails.*], timeoutSeconds: 60}"), []string{"guardrails"}, "")
	require.NoError(t, err)
	tested := make(map[string]bool)
	for _, result := range results {
		assert.True(t, result.Pass(), "%s: %s: %v", result.Location, result.Name, result.Error)
		tested[result.Package] = true
	}
	for _, g := range guardrails {
		assert.True(t, tested["data.guardrails."+g.name+"_test"], "%s has no Rego test", g.name)
	}
}

func TestEveryParameterSwitchesOnOneGuardrail(t *testing.T) {
	var inConfig, inCatalogue []string
	for parameter := range reflect.TypeFor[config.Guardrails]().Fields() {
		inConfig = append(inConfig, parameter.Tag.Get("json"))
	}
	for _, g := range guardrails {
		inCatalogue = append(inCatalogue, g.parameter)
	}
	assert.ElementsMatch(t, inConfig, inCatalogue)
}

func TestGuardrailsByNamespace(t *testing.T) {
	e := engineOf(t, `
site:
  guardrails: {maxPods: 4, requireTimeLimit: true}
  namespaces:
    - {match: [large-*], guardrails: {maxPods: 8}}
    - {match: [free, large-b], guardrails: {requireTimeLimit: false, registries: []}}
`, nil)
	for namespace, want := range map[string][]string{
		"other":   {"guardrail-max-pods", "guardrail-time-limit"},
		"large-b": {"guardrail-time-limit"},
		"free":    {"guardrail-max-pods", "guardrail-registry"},
	} {
		var got []string
		for _, f := range judge(t, e, strings.Replace(job, "physics", namespace, 1), nil) {
			got = append(got, f.Rule)
		}
		assert.Equal(t, want, got, namespace)
	}
}

func TestSiteRegoCannotChangeAGuardrail(t *testing.T) {
	e := engineOf(t, "site: {guardrails: {registries: [other.example.com]}}", files{
		"lib.rego":  "package guardrails.registry\n_comes_from(_, _) := true",
		"main.rego": "package main\ndeny contains 1 if false",
	})
	require.Len(t, judge(t, e, job, nil), 1)
}

func TestWithNoRegoNoRuleHasACheck(t *testing.T) {
	rules, err := Rules(configOf(t, "site: {guardrails: {requireVNI: false}}"), Options{Paths: []string{t.TempDir()}, MayBeEmpty: true})
	require.NoError(t, err)
	require.NotEmpty(t, rules)
	for _, r := range rules {
		assert.True(t, r.Check == nil && r.CheckDocument == nil, r.ID)
	}
}

func TestMistakesInTheSiteConfig(t *testing.T) {
	for text, want := range map[string]string{
		"timeoutSeconds: 0":                                 "timeout must be above 0",
		"guardrails: {maxNPU: 1}":                           `did you mean "maxNPUs"`,
		"guardrails: {maxPods: -1}":                         "site.guardrails.maxPods",
		"guardrails: {hostPaths: [{path: scratch}]}":        "must be an absolute path",
		"guardrails: {registries: ['https://example.com']}": "no scheme",
		"guardrails: {queues: ['[']}":                       "not a valid pattern",
		"namespaces: [{params: {a: 1}}]":                    "needs match",
		"namespaces: [{match: ['']}]":                       "not a valid pattern",
	} {
		_, err := config.Parse("config.yaml", []byte("site:\n  "+text))
		assert.ErrorContains(t, err, "config.yaml:2:", text)
		assert.ErrorContains(t, err, want, text)
	}
}
