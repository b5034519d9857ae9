package site

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

const endless = `deny contains "never" if { some a in numbers.range(1, 9999); some b in numbers.range(1, 9999); some c in numbers.range(1, 9999); a + b + c < 0 }`

func TestResults(t *testing.T) {
	const failed = "1: error: a site policy failed: policy/main.rego:"
	for name, c := range map[string]struct {
		config, rego string
		want         []string
	}{
		"conftest's names": {
			rego: "deny contains \"a\"\nviolation_b contains {\"msg\": \"b\", \"details\": {}}\nwarn_c_d contains \"c\"\ndenying contains \"no\"\nwarn_threshold := 5\ndeny_map[k] := true if k := 1\ndeny_if(_) := true",
			want: []string{"1: error: a [site-deny]", "1: error: b [site-deny]", "1: warning: c [site-warn]"},
		},
		"the older syntax": {rego: `deny[msg] { msg := input.kind }`, want: []string{"1: error: Job [site-deny]"}},
		"conftest's exceptions": {
			rego: "deny contains \"a\"\ndeny_b contains \"b\"\nwarn_c contains \"c\"\nexception contains [\"\", \"b\"] if input.kind == \"Job\"",
			want: []string{"1: warning: c [site-warn]"},
		},
		"conftest's data and functions": {
			rego: `deny contains concat(" ", [data.conftest.file.name, parse_config("yaml", "a: b").a])`,
			want: []string{"1: error: job.yaml b [site-deny]"},
		},
		"paths": {
			rego: `deny contains {"msg": "a", "path": "spec.template.spec.containers[0].image"}
deny contains {"msg": "b", "path": [data.hpcpolicy.workload.roles[0].path, "parallelism"]}
deny contains {"msg": "c", "path": ["metadata", "labels", "absent"]}
deny contains {"msg": "d", "path": 7}`,
			want: []string{"12: error: a [site-deny]", "7: error: b [site-deny]", "3: error: c [site-deny]", "1: error: d [site-deny]"},
		},
		"ids take severities and exceptions": {
			config: "{rules: {a: warning, b: error, c: off}, exceptions: [{rule: d, namespace: phys*, reason: test}]}",
			rego: `deny contains {"rule": "a", "msg": "a"}
warn contains b
b := {"rule": "b", "msg": "b"}
deny contains {"rule": "c", "msg": "c"}
deny contains {"rule": "d", "msg": "d"}`,
			want: []string{"1: warning: a [a]", "1: error: b [b]"},
		},
		"a computed id must be declared": {
			rego: "# METADATA\n# custom: {rule: [Job]}\ndeny contains {\"rule\": id, \"msg\": \"m\"} if some id in [input.kind, input.metadata.name]",
			want: []string{"1: error: m [Job]", "1: error: solver: m [site-deny]"},
		},
		"params by namespace": {
			config: "site: {params: {a: 1, b: 2}, namespaces: [{match: [physics], params: {b: [3]}}]}",
			rego:   `deny contains json.marshal(data.hpcpolicy.params)`,
			want:   []string{`1: error: {"a":1,"b":[3]} [site-deny]`},
		},
		"no request outside admission": {rego: `deny contains "a" if data.hpcpolicy.request`},
		"the view follows with": {
			rego: "deny contains sprintf(\"%v\", [n]) if n := data.hpcpolicy.workload.pods with input.spec.parallelism as 9",
			want: []string{"1: error: 9 [site-deny]"},
		},
		"a failing built-in spares other rules": {
			rego: "deny contains \"a\" if to_number(input.kind) > 1\nwarn contains \"b\"",
			want: []string{"1: warning: b [site-warn]", failed + `2:22: to_number: strconv.ParseFloat: parsing "Job": invalid syntax [site-policy-failed]`},
		},
		"lenient built-ins": {config: "site: {strictBuiltins: false}", rego: `deny contains "a" if to_number(input.kind) > 1`},
		"a conflict": {
			rego: "x := 1 if input.kind\nx := 2 if input.spec\ndeny contains \"a\" if x == 3",
			want: []string{failed + "3:1: rule data.main.x produced conflicting values [site-policy-failed]"},
		},
		"a result with no message": {
			rego: `deny contains {"message": "a"}`,
			want: []string{failed + `2:1: data.main.deny: a result is a string, or an object whose "msg" is one; this object is neither [site-policy-failed]`},
		},
		"a boolean": {
			rego: `deny if input.kind`,
			want: []string{failed + "2:1: data.main.deny must be a set of results, not this boolean; define it with `contains` [site-policy-failed]"},
		},
		"too long": {
			config: "site: {timeoutSeconds: 0.05}", rego: endless + "\nwarn contains \"late\"",
			want: []string{failed + "2:1: data.main.deny ran for more than 50ms and was stopped [site-policy-failed]"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ElementsMatch(t, c.want, described(judge(t, engineOf(t, c.config, inMain(c.rego)), job, nil)))
		})
	}
}

func TestRequest(t *testing.T) {
	e := engineOf(t, "", inMain(`deny contains json.marshal(data.hpcpolicy.request)`))
	findings := judge(t, e, job, &rule.Request{Operation: rule.Create, User: "u", Groups: []string{"g"}})
	require.Len(t, findings, 1)
	assert.JSONEq(t, `{"operation": "CREATE", "user": "u", "groups": ["g"], "dry_run": false}`, findings[0].Message)
}

func TestWhichDocumentsAreShown(t *testing.T) {
	e := engineOf(t, "", inMain(`deny contains "a" if not data.hpcpolicy.workload`))
	findings := judge(t, e, "kind: ConfigMap\napiVersion: v1\n---\nreplicaCount: 1\n---\nheat_template_version: 2018-08-31\n---\n"+job, nil)
	assert.Equal(t, []string{"1: error: a [site-deny]", "6: error: a [site-deny]"}, described(findings))
}

func TestACallerThatGivesUpGetsNoPass(t *testing.T) {
	input := ruletest.Inputs(t, []byte(job))[0]
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	verdict, err := engineOf(t, "", inMain(endless)).Validate(ctx, input)
	require.NoError(t, err)
	require.Len(t, verdict.Findings, 1)
	assert.Contains(t, verdict.Findings[0].Message, "was stopped: context canceled")
}

func TestEvaluationsShareNothing(t *testing.T) {
	e := engineOf(t, "site: {params: {unit: pods}}", inMain(`deny contains sprintf("%v %s", [data.hpcpolicy.workload.pods, data.hpcpolicy.params.unit])`))
	var texts, want []string
	for i := range 200 {
		texts, want = append(texts, strings.Replace(job, "parallelism: 6", fmt.Sprint("parallelism: ", i), 1)), append(want, fmt.Sprint(i, " pods"))
	}
	assert.Equal(t, want, parallel.Map(texts, func(text string) string { return judge(t, e, text, nil)[0].Message }))
}

func TestDeclaredRulesAreDescribed(t *testing.T) {
	rules, err := load(t, configOf(t, ""), inMain(`# METADATA
# title: Short.
# description: Longer.
warn contains {"rule": "described", "msg": "a"} if input.spec.runAsUser == {"rule": "RunAsAny"}
deny contains {"rule": "bare", "msg": "b"}
unused := {"rule": "unused", "msg": "c"}`))
	require.NoError(t, err)
	var got []string
	for _, r := range rules[len(guardrails)+len(policyFamily.Rules):] {
		got = append(got, strings.Join([]string{r.ID, r.Family, r.Severity.String(), r.Summary, r.Why}, "|"))
	}
	assert.Equal(t, []string{"bare|site|error|The site's policy at policy/main.rego:6.|", "described|site|warning|Short.|Longer."}, got)
}

func TestView(t *testing.T) {
	e := engineOf(t, "", inMain(`deny contains json.marshal(data.hpcpolicy.workload)`))
	const (
		written   = `"name": "solver", "image": "registry.example.com/solver:1", "resources": {"limits": {"cpu": "100m", "memory": "1Gi", "nvidia.com/gpu": 2}}`
		container = `{` + written + `, "init": false, "path": ["spec", "template", "spec", "containers", 0]}`
	)
	findings := judge(t, e, strings.Replace(job, "physics", "physics\n  labels: {kueue.x-k8s.io/queue-name: long}", 1), nil)
	require.Len(t, findings, 1)
	assert.JSONEq(t, `{
		"kind": "Job", "name": "solver", "namespace": "physics", "pods": 6,
		"queue": "long", "queues": [{"name": "long", "system": "kueue", "path": ["metadata", "labels", "kueue.x-k8s.io/queue-name"]}],
		"devices": {"npu": 0, "gpu": 12, "cxi": 0}, "requests": {"cpu": 0.6, "memory": 6442450944, "nvidia.com/gpu": 12},
		"containers": [`+container+`], "volumes": [],
		"roles": [{
			"name": "main", "replicas": 6, "template": {"spec": {"containers": [{`+written+`}]}},
			"path": ["spec"], "replicas_path": ["spec", "parallelism"], "template_path": ["spec", "template"],
			"pod_devices": {"npu": 0, "gpu": 2, "cxi": 0}, "pod_requests": {"cpu": 0.1, "memory": 1073741824, "nvidia.com/gpu": 2},
			"containers": [`+container+`], "volumes": []
		}]
	}`, findings[0].Message)
}

func TestAnUpdateMayKeepAFaultButNotTradeIt(t *testing.T) {
	e := engineOf(t, "site: {guardrails: {maxGPUs: 1}}", inMain(`deny contains sprintf("%d pods in %s", [input.spec.parallelism, input.metadata.namespace])`))
	old := ruletest.Inputs(t, []byte(job))[0].Object
	for change, want := range map[[2]string][]string{
		{"parallelism: 6", "parallelism: 5"}: nil,
		{"parallelism: 6", "parallelism: 7"}: {"7: error: the job asks for 14 GPUs, and the most allowed here is 1 [guardrail-max-gpus]"},
		{"physics", "biology"}:               {"1: error: 6 pods in biology [site-deny]"},
	} {
		verdict, err := e.ValidateUpdate(t.Context(), ruletest.Inputs(t, []byte(strings.Replace(job, change[0], change[1], 1)))[0], old)
		require.NoError(t, err)
		assert.Equal(t, want, described(verdict.Findings), change)
	}
}
