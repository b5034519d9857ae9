package site

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
)

func TestRefusedPolicies(t *testing.T) {
	for name, c := range map[string]struct {
		policy files
		want   string
	}{
		"syntax":          {inMain("deny contains 1 if {\n  1 ==\n}"), "policy/main.rego:4:1: unexpected }"},
		"older syntax":    {inMain("deny[1] { true }\ndeny[2] {\n  1 ==\n}"), "policy/main.rego:5:1: unexpected }"},
		"both syntaxes":   {inMain("deny[1] { true }\ndeny contains 2 if true"), "policy/main.rego:2:1: `if` keyword is required"},
		"unsafe variable": {inMain("deny contains msg if true"), "policy/main.rego:2:15: var msg is unsafe"},
		"types":           {inMain(`deny contains upper(1)`), "policy/main.rego:2:15: upper: invalid argument(s) (have: (number"},
		"an object":       {inMain(`deny[msg] if msg := "a"`), "policy/main.rego:2:1: `deny[...] if` makes an object"},
		"the clock":       {inMain(`deny contains "a" if time.now_ns() > 0`), "policy/main.rego:2:22: time.now_ns is not allowed"},
		"the environment": {inMain(`deny contains "a" if opa.runtime()`), "opa.runtime is not allowed"},
		"a schema":        {inMain(`deny contains "a" if json.match_schema(input, {})`), "json.match_schema is not allowed"},
		"a file":          {inMain(`deny contains "a" if parse_config_file("main.rego")`), "parse_config_file is not allowed"},
		"a built-in id":   {inMain(`deny contains {"rule": "pod-request-over-limit", "msg": "a"}`), `policy/main.rego:2:1: "pod-request-over-limit" is the name of a built-in`},
		"a family":        {inMain(`deny contains {"rule": "site", "msg": "a"}`), `"site" is the name of a built-in`},
		"our package":     {files{"a.rego": "package hpcpolicy"}, "policy/a.rego:1:1: package hpcpolicy is reserved"},
		"an empty file":   {files{"a.rego": ""}, "policy/a.rego:1:1: "},
		"nothing to run":  {files{"a.rego": "package other\ndeny contains 1"}, "no deny, violation or warn rule in package main"},
		"no Rego":         {files{"README.md": ""}, "there is no .rego file in policy"},
		"broken data":     {files{"data.yaml": "a: ["}, "policy/data.yaml:"},
		"our data":        {files{"data.yaml": "hpcpolicy: {}"}, "policy/data.yaml: it sets a value that hpcpolicy"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := load(t, configOf(t, ""), c.policy)
			assert.ErrorContains(t, err, c.want)
		})
	}
}

func TestHTTPSendReachesNoServer(t *testing.T) {
	var requests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	request := fmt.Sprintf(`{"method": "get", "url": %q}`, server.URL)

	_, err := load(t, configOf(t, ""), inMain(`deny contains "a" if http.send(`+request+`)`))
	assert.EqualError(t, err, "policy/main.rego:2:22: http.send is not allowed: a policy may not use the network, files, the clock or random numbers")

	_, err = load(t, configOf(t, ""), inMain("f(x) := x\n"+`deny contains "a" if f(`+request+`) with f as http.send`))
	assert.ErrorContains(t, err, "policy/main.rego:3:")

	files{"a_test.rego": "package a\ntest_a if http.send(" + request + ")"}.write(t, "tests")
	_, err = Test(t.Context(), configOf(t, ""), []string{"tests"}, "")
	assert.ErrorContains(t, err, "tests/a_test.rego:2:11: http.send is not allowed")
	assert.Zero(t, requests.Load())
}

func TestAMisspeltDocumentIsRefused(t *testing.T) {
	for rego, want := range map[string]string{
		`deny contains "a" if data.hpcpolicy.workloads.pods > 1`:                           `data.hpcpolicy has no "workloads"; did you mean "workload"?`,
		"import data.hpcpolicy.workload\ndeny contains \"a\" if workload.devices.gpus > 1": `data.hpcpolicy.workload.devices has no "gpus"; did you mean "gpu"?`,
		`deny contains "a" if not data.hpcpolicy.workload.replicas`:                        `data.hpcpolicy.workload has no "replicas"; it holds kind,`,
	} {
		_, err := load(t, configOf(t, ""), inMain(rego))
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "policy/main.rego:")
	}
}

func TestFoldersPackagesAndData(t *testing.T) {
	e := engineOf(t, "site: {packages: [team.*]}", files{
		"deep/a.rego":     "package team.a\ndeny contains concat(\" \", [data.top, data.teams.lead, data.lib.word])",
		"lib.rego":        "package lib\nword := \"c\"\ndeny contains \"not run\"",
		"data.json":       `{"top": "a"}`,
		"teams/data.yaml": "lead: b",
		"a_test.rego":     "not Rego",
		".hidden/b.rego":  "not Rego",
	})
	assert.Equal(t, []string{"1: error: a b c [site-deny]"}, described(judge(t, e, job, nil)))
}

func TestAMountedConfigMap(t *testing.T) {
	dir, cfg := t.TempDir(), configOf(t, "")
	require.NoError(t, os.Symlink(filepath.Join("..data", "main.rego"), filepath.Join(dir, "main.rego")))
	for _, version := range []string{"..one", "..two"} {
		// A default that was loaded twice would not compile.
		inMain(fmt.Sprintf("default word := %q\ndeny contains word", version)).write(t, filepath.Join(dir, version))
		require.NoError(t, os.Symlink(".", filepath.Join(dir, version, "circle")))
		require.NoError(t, os.Symlink(version, filepath.Join(dir, "..data_tmp")))
		require.NoError(t, os.Rename(filepath.Join(dir, "..data_tmp"), filepath.Join(dir, "..data")))

		rules, err := Rules(cfg, Options{Paths: []string{dir, dir}})
		require.NoError(t, err)
		e, err := engine.New(cfg, rules)
		require.NoError(t, err)
		assert.Equal(t, []string{"1: error: " + version + " [site-deny]"}, described(judge(t, e, job, nil)))
	}
}
