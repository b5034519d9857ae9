package mutators

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

const (
	injectCXI    = "mutators: {cxi-device-missing: true}\n"
	setsProvider = "env: [{name: FI_PROVIDER, value: cxi}]"
	servesSSH    = "command: [sshd, -D]"
)

func fabricJob(containers ...string) []byte {
	var tasks []string
	for i, container := range containers {
		tasks = append(tasks, fmt.Sprintf("{name: t%d, replicas: 1, template: {spec: {containers: [{name: c, %s}]}}}", i, container))
	}
	return fmt.Appendf(nil, "{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, metadata: {name: solver}, spec: {tasks: [%s]}}", strings.Join(tasks, ", "))
}

func shellCommand(script string) string { return fmt.Sprintf("command: [sh, -c, %q]", script) }

func TestOnlyACertainNeedForCXIIsAnError(t *testing.T) {
	const launch = "mpirun --hostfile /etc/volcano/t1.host "
	for name, test := range map[string]struct {
		containers []string
		want       []string
	}{
		"env":                      {[]string{setsProvider}, []string{"error t0"}},
		"one provider of two":      {[]string{"env: [{name: FI_PROVIDER, value: 'cxi,tcp'}]"}, []string{"warning t0"}},
		"exported by a script":     {[]string{shellCommand("export FI_PROVIDER=cxi; app")}, []string{"warning t0"}},
		"repeated by a script":     {[]string{setsProvider + ", " + shellCommand("export FI_PROVIDER=cxi; app")}, []string{"error t0"}},
		"unset by a script":        {[]string{setsProvider + ", " + shellCommand("unset FI_PROVIDER; app")}, nil},
		"a local mpirun":           {[]string{shellCommand("mpirun -x FI_PROVIDER=cxi app")}, []string{"error t0"}},
		"hidden options":           {[]string{setsProvider + ", " + shellCommand("mpirun $FLAGS app")}, []string{"warning t0"}},
		"hosts outside the job":    {[]string{setsProvider + ", " + shellCommand("mpirun -H login1,login2 app")}, nil},
		"exported by mpirun":       {[]string{shellCommand(launch + "-x FI_PROVIDER=cxi app"), servesSSH}, []string{"error t1"}},
		"an MCA parameter":         {[]string{shellCommand(launch + "--mca mtl_ofi_provider_include cxi app"), servesSSH}, []string{"error t1"}},
		"an mpirun in a branch":    {[]string{shellCommand("if ok; then " + launch + "-x FI_PROVIDER=cxi app; fi"), servesSSH}, []string{"warning t1"}},
		"not seen to be forwarded": {[]string{setsProvider + ", " + shellCommand(launch+"app"), servesSSH}, []string{"warning t1"}},
		"a wrapper given hosts":    {[]string{setsProvider + ", command: [./run.sh, --hostfile=/etc/volcano/t1.host]", servesSSH}, []string{"warning t1"}},
		"a computed provider":      {[]string{shellCommand(launch + "-x FI_PROVIDER=$P app"), servesSSH}, nil},
		"the launcher is a host": {
			[]string{shellCommand("mpirun -H $VC_T0_HOSTS,$VC_T1_HOSTS -x FI_PROVIDER=cxi app"), servesSSH}, []string{"error t0", "error t1"},
		},
		"either task may be a host": {
			[]string{shellCommand("mpirun --hostfile hosts -x FI_PROVIDER=cxi app"), servesSSH, servesSSH}, []string{"warning t1", "warning t2"},
		},
		"the launcher may only be reading its own name": {
			[]string{setsProvider + ", " + shellCommand("ME=$VC_T0_HOSTS; mpirun --hostfile hosts app"), "command: [serve]"}, []string{"warning t0"},
		},
	} {
		var got []string
		for _, f := range ruletest.Lint(t, nil, []*rule.Rule{&CXIDevice}, fabricJob(test.containers...)) {
			got = append(got, fmt.Sprintf("%s t%c", f.Severity, f.Path.String()[len("spec.tasks[")]))
			assert.Equal(t, f.Severity == rule.Error, len(f.Fix) > 0, "%s: only a certain need has a fix", name)
		}
		assert.Equal(t, test.want, got, name)
	}
}

func TestWhichCXIDeviceIsInjected(t *testing.T) {
	resources := manifest.ParsePath("spec.tasks[0].template.spec.containers[0].resources")
	for name, test := range map[string]struct {
		config     string
		containers []string
		want       []string
	}{
		"off by default":       {"", []string{setsProvider}, nil},
		"the default":          {injectCXI, []string{setsProvider}, []string{"smarter-devices/cxi0"}},
		"the site's":           {injectCXI + "settings: {slingshot: {device: beta.hpe.com/cxi}}", []string{setsProvider}, []string{"beta.hpe.com/cxi"}},
		"the site's only one":  {injectCXI + "settings: {slingshot: {resources: [example.com/nic]}}", []string{setsProvider}, []string{"example.com/nic"}},
		"none that would help": {injectCXI + "settings: {slingshot: {resources: [example.com/*]}}", []string{setsProvider}, nil},
		"another task's":       {injectCXI, []string{setsProvider, "resources: {limits: {beta.hpe.com/cxi: 4}}"}, []string{"beta.hpe.com/cxi"}},
		"the NICs named": {
			injectCXI, []string{"env: [{name: FI_PROVIDER, value: cxi}, {name: FI_CXI_DEVICE_NAME, value: 'cxi1,cxi2'}]"},
			[]string{"smarter-devices/cxi1", "smarter-devices/cxi2"},
		},
		"a written 0 stays": {injectCXI, []string{setsProvider + ", resources: {limits: {smarter-devices/cxi0: 0}}"}, nil},
	} {
		m := mutateWith(t, []*rule.Rule{&CXIDevice}, test.config, fabricJob(test.containers...))
		assert.Equal(t, test.want == nil, len(m.Patch) == 0, name)
		for _, resource := range test.want {
			for _, list := range []string{"limits", "requests"} {
				assert.Equal(t, "1", m.Object.Tree().Find(resources.Field(list, resource)).Str(), name)
			}
		}
		assert.Empty(t, mutateWith(t, []*rule.Rule{&CXIDevice}, test.config, m.Object.JSON()).Patch, name)
	}
}
