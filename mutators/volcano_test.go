package mutators

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

var pluginMutators = []*rule.Rule{&VolcanoAddEnv, &VolcanoAddSSH, &VolcanoAddSvc}

// sshJob is two pods that run sshd. Each field replaces or adds to one part of it, in flow-style YAML.
type sshJob struct {
	config, metadata, spec, replicas, pod, command, container, others string
}

func (j sshJob) text() []byte {
	return fmt.Appendf(nil, `{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, metadata: {%s}, spec: {tasks: [
  {name: worker, replicas: %s, template: {spec: {containers: [{name: main, command: [sh, -c, %q], %s}], %s}}}], %s}}
---
%s`, cmp.Or(j.metadata, "name: ring"), cmp.Or(j.replicas, "2"), cmp.Or(j.command, "sshd -D"), j.container, j.pod, j.spec, j.others)
}

func mutateWith(t *testing.T, rules []*rule.Rule, configText string, text []byte) engine.Mutation {
	t.Helper()
	cfg, err := config.Parse(config.FileName, []byte(configText))
	require.NoError(t, err)
	e, err := engine.New(cfg, rules)
	require.NoError(t, err)
	mutation, err := e.Mutate(t.Context(), ruletest.Inputs(t, text)[0])
	require.NoError(t, err)
	return mutation
}

func TestWhichPluginsAreInjected(t *testing.T) {
	const (
		all     = "env ssh svc"
		service = "{apiVersion: v1, kind: Service, metadata: {name: ring, ownerReferences: [%s]}}"
		owner   = "{apiVersion: %s, kind: Job, name: ring}"
	)
	for name, test := range map[string]struct {
		job  sshJob
		want string
	}{
		"sshd":              {sshJob{}, all},
		"ssh":               {sshJob{command: "until ssh peer true; do sleep 1; done"}, all},
		"mpirun":            {sshJob{command: "cd /work && mpirun -np 2 solver"}, all},
		"horovodrun":        {sshJob{command: "horovodrun -np 2 train"}, all},
		"deepspeed":         {sshJob{command: "deepspeed train.py"}, all},
		"port 22":           {sshJob{command: "serve", container: "ports: [{containerPort: 22}]"}, all},
		"rank table":        {sshJob{command: "train", replicas: "1", pod: "volumes: [{name: ranks, configMap: {name: rings-config-ring}}]"}, all},
		"setting":           {sshJob{command: "train", replicas: "1", config: "settings: {volcano: {alwaysSSH: true}}"}, all},
		"annotation":        {sshJob{command: "train", metadata: "name: ring, annotations: {hpcpolicy.io/ssh: 'true'}"}, all},
		"generated name":    {sshJob{metadata: "generateName: ring-"}, all},
		"null plugins":      {sshJob{spec: "plugins: {env: null, ssh: null, svc: null}"}, all},
		"root":              {sshJob{pod: "securityContext: {runAsUser: 0}"}, all},
		"look-alike mounts": {sshJob{container: "volumeMounts: [{mountPath: /root/.sshfs}, {mountPath: /etc/volcanoes}]"}, all},
		"its own Service":   {sshJob{others: fmt.Sprintf(service, fmt.Sprintf(owner, "batch.volcano.sh/v1alpha1"))}, all},

		"ssh is written":   {sshJob{spec: "plugins: {ssh: []}"}, "env svc"},
		"svc is written":   {sshJob{spec: "plugins: {svc: []}"}, "env ssh"},
		"svc is implied":   {sshJob{spec: "plugins: {pytorch: []}"}, "env ssh"},
		"both are implied": {sshJob{spec: "plugins: {mpi: []}"}, "env"},
		"host file":        {sshJob{command: "solver --peers=/etc/volcano/worker.host"}, "env svc"},
		"host variable":    {sshJob{command: "solver $VC_WORKER_HOSTS"}, "env svc"},
		"own index":        {sshJob{container: "env: [{name: VK_TASK_INDEX, value: '0'}]"}, "ssh svc"},

		"no sign of ssh":     {sshJob{command: "pip install deepspeed; echo mpirun # sshd"}, "env"},
		"one pod":            {sshJob{replicas: "1"}, "env"},
		"declined":           {sshJob{metadata: "name: ring, annotations: {hpcpolicy.io/ssh: 'false'}"}, "env"},
		"ssh is off":         {sshJob{config: "mutators: {volcano-add-ssh: false}"}, "env"},
		"svc is off":         {sshJob{config: "mutators: {volcano-add-svc: false}"}, "env"},
		"key folder":         {sshJob{container: "volumeMounts: [{mountPath: /root/.ssh/}]"}, "env"},
		"key file in init":   {sshJob{pod: "initContainers: [{volumeMounts: [{mountPath: /root/.ssh/id_rsa}]}]"}, "env"},
		"read-only home":     {sshJob{container: "volumeMounts: [{mountPath: /root, readOnly: true}]"}, "env"},
		"job volume":         {sshJob{spec: "volumes: [{mountPath: /root/.ssh}]"}, "env"},
		"ssh volume name":    {sshJob{pod: "volumes: [{name: ring-ssh}]"}, "env"},
		"non-root":           {sshJob{container: "securityContext: {runAsUser: 1000}"}, "env"},
		"writes keys":        {sshJob{command: "cp /keys/* ~/.ssh; sshd -D"}, "env"},
		"authorizes keys":    {sshJob{command: "sshd -D -o AuthorizedKeysFile=/keys/authorized_keys"}, "env"},
		"keys from a hook":   {sshJob{container: "lifecycle: {postStart: {exec: {command: [cp, /key, /root/.ssh]}}}"}, "env"},
		"secret volume":      {sshJob{pod: "volumes: [{name: keys, secret: {secretName: ring-ssh}}]"}, "env"},
		"projected secret":   {sshJob{pod: "volumes: [{name: keys, projected: {sources: [{secret: {name: ring-ssh}}]}}]"}, "env"},
		"secret variable":    {sshJob{container: "env: [{name: KEY, valueFrom: {secretKeyRef: {name: ring-ssh}}}]"}, "env"},
		"secret environment": {sshJob{container: "envFrom: [{secretRef: {name: ring-ssh}}]"}, "env"},
		"host folder":        {sshJob{container: "volumeMounts: [{mountPath: /etc/volcano}]"}, "env"},
		"svc volume name":    {sshJob{pod: "volumes: [{name: ring-svc}]"}, "env"},
		"own host variable":  {sshJob{container: "env: [{name: VC_WORKER_HOSTS, value: a}]"}, "env"},
		"dotted name":        {sshJob{metadata: "name: ring.v2"}, "env"},
		"leading digit":      {sshJob{metadata: "name: 3d-ring"}, "env"},
		"long last hostname": {sshJob{metadata: "name: " + strings.Repeat("r", 54), replicas: "11"}, "env"},
		"long host list":     {sshJob{replicas: "10000"}, "env"},
		"hostname as FQDN":   {sshJob{pod: "setHostnameAsFQDN: true"}, "env"},
		"unowned Service":    {sshJob{others: fmt.Sprintf(service, "")}, "env"},
		"another's Service":  {sshJob{others: fmt.Sprintf(service, fmt.Sprintf(owner, "batch/v1"))}, "env"},
		"unowned ConfigMap":  {sshJob{others: "{apiVersion: v1, kind: ConfigMap, metadata: {name: ring-svc}}"}, "env"},
		"the setting yields": {sshJob{config: "settings: {volcano: {alwaysSSH: true}}", pod: "securityContext: {runAsNonRoot: true}"}, "env"},
		"a need yields":      {sshJob{command: "cat /etc/volcano/worker.host", others: fmt.Sprintf(service, "")}, "env"},
	} {
		injected := mutateWith(t, pluginMutators, test.job.config, test.job.text()).Injected
		assert.Equal(t, test.want, strings.ReplaceAll(strings.Join(injected, " "), "volcano-add-", ""), name)
	}
}

func TestInjectedPluginsLeaveTheNetworkOpen(t *testing.T) {
	object := mutateWith(t, pluginMutators, "", sshJob{}.text()).Object
	assert.Contains(t, string(object.JSON()), `"plugins":{"env":[],"ssh":[],"svc":["--disable-network-policy=true"]}`)
}

func TestAMissingPluginIsAWarningOnlyIfTheJobNeedsIt(t *testing.T) {
	for name, test := range map[string]struct {
		job  sshJob
		want []string
	}{
		"nothing needed":      {job: sshJob{}},
		"index":               {sshJob{command: "run $VC_TASK_INDEX"}, []string{"volcano-add-env"}},
		"index with fallback": {job: sshJob{command: "run ${VC_TASK_INDEX:-0}"}},
		"index assigned":      {job: sshJob{command: "VC_TASK_INDEX=0; run $VC_TASK_INDEX"}},
		"host file":           {sshJob{command: "cat /etc/volcano/worker.host"}, []string{"volcano-add-svc"}},
		"computed host file":  {sshJob{command: "cat /etc/volcano/$ROLE.host"}, []string{"volcano-add-svc"}},
		"tested host file":    {job: sshJob{command: "if [ -f /etc/volcano/worker.host ]; then cat /etc/volcano/worker.host; fi"}},
		"hosts with fallback": {job: sshJob{command: "run ${VC_WORKER_NUM:-1}"}},
		"ssh alone":           {sshJob{spec: "plugins: {ssh: []}"}, []string{"volcano-add-svc"}},
		"own subdomain":       {job: sshJob{spec: "plugins: {ssh: []}", pod: "subdomain: peers"}},
		"written as null":     {job: sshJob{spec: "plugins: {ssh: [], svc: null}"}},
	} {
		var warned []string
		for _, finding := range ruletest.Lint(t, nil, pluginMutators, test.job.text()) {
			assert.NotEmpty(t, finding.Fix, name)
			if finding.Severity > rule.Note {
				warned = append(warned, finding.Rule)
			}
		}
		assert.Equal(t, test.want, warned, name)
	}
}
