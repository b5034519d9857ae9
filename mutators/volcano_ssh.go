package mutators

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SSHAnnotation on a Volcano Job asks for the ssh plugin with "true", and declines it with "false".
const SSHAnnotation = "hpcpolicy.io/ssh"

const addSSHID, addSvcID = "volcano-add-ssh", "volcano-add-svc"

// VolcanoAddSSH adds the ssh plugin.
var VolcanoAddSSH = rule.Rule{
	ID:        addSSHID,
	Family:    "volcano",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "A Volcano Job whose pods log in to each other has the ssh plugin, which gives them a key pair.",
	Why: "It is added, with svc, to a job of two or more pods that runs sshd, ssh, mpirun, mpiexec, horovodrun or deepspeed or opens port 22, and to an Ascend rank-table job. " +
		"The setting `volcano.alwaysSSH`, or the annotation `hpcpolicy.io/ssh: \"true\"`, adds it without those signs. " +
		"The plugin covers `/root/.ssh` and overwrites the Secret `<job>-ssh`, so it is never added to a job that mounts that folder, names `.ssh` or `authorized_keys` in a command, " +
		"refers to that Secret, runs as a user other than root, or cannot have svc. Keys built into the image do not show in a manifest: such a job declines with `hpcpolicy.io/ssh: \"false\"`. " +
		"It is a warning where mpirun reads Volcano's hosts and a task runs sshd.",
	Source: "volcano-sh/volcano: pkg/controllers/job/plugins/ssh/ssh.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		if reason := reasonToAddSSH(p); reason != "" {
			finding := p.Reportf(analysis.PluginsPath, "the ssh plugin will be added, since %s", reason).AtKey().WithFix(addPlugin("ssh"))
			if logsInAcrossTasks(p.Workload) {
				finding.Message = "mpirun logs in to the job's other pods, but without the ssh plugin has no key unless the image holds one"
				finding.As(rule.Warning).Helpf("add ssh: [] to the plugins")
			}
		}
	},
}

// logsInAcrossTasks reports whether an mpirun is given Volcano's hosts, and some task is seen to serve ssh.
func logsInAcrossTasks(w *workload.Workload) bool {
	return len(analysis.HostReferences(w)) > 0 && anyContainer(w, func(c *workload.Container) bool { return len(analysis.MPIRuns(c)) > 0 }) &&
		anyContainer(w, func(c *workload.Container) bool { return analysis.SSHDOf(c).Foreground })
}

// reasonToAddSSH is "" for a job that is not to get the plugin.
func reasonToAddSSH(p *rule.Pass) string {
	w := p.Workload
	if !lacksPlugin(p, "ssh") {
		return ""
	}
	reason := reasonForSSH(p)
	if reason == "" || !canTakeSSH(w) || !svcFits(p) || !w.Volcano.HasPlugin("svc") && !p.Injects(addSvcID) {
		return ""
	}
	return reason
}

func reasonForSSH(p *rule.Pass) string {
	switch w := p.Workload; {
	case strings.EqualFold(w.Annotations[SSHAnnotation], "false"):
		return ""
	case strings.EqualFold(w.Annotations[SSHAnnotation], "true"):
		return "the job asks for it"
	case p.Settings.Volcano.AlwaysSSH:
		return "every Volcano Job gets it here"
	case len(analysis.RankTables(w)) > 0:
		return "the job mounts a rank table"
	case w.Pods() > 1 && anyContainer(w, analysis.ShowsSSH):
		return "the job uses ssh or MPI"
	}
	return ""
}

func canTakeSSH(w *workload.Workload) bool {
	secret := w.FinalName() + "-ssh"
	return hasRoomFor(w, "ssh", analysis.VolcanoKeyFolder) &&
		!anyContainer(w, func(c *workload.Container) bool {
			return analysis.UserOf(c).NonRoot || handlesKeys(c) || readsSecret(c, secret)
		}) &&
		!slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return holdsSecret(role.Spec, secret) })
}

// handlesKeys reads the raw text, so that a script that does not parse counts too.
func handlesKeys(c *workload.Container) bool {
	mentions := func(text string) bool {
		return strings.Contains(text, ".ssh") || strings.Contains(text, "authorized_keys")
	}
	if hooks := c.Lifecycle; hooks != nil && hooks.PostStart != nil && hooks.PostStart.Exec != nil && slices.ContainsFunc(hooks.PostStart.Exec.Command, mentions) {
		return true
	}
	return slices.ContainsFunc(c.Command, mentions) || slices.ContainsFunc(c.Args, mentions)
}

func readsSecret(c *workload.Container, name string) bool {
	return slices.ContainsFunc(c.EnvFrom, func(source corev1.EnvFromSource) bool {
		return source.SecretRef != nil && source.SecretRef.Name == name
	}) ||
		slices.ContainsFunc(c.Env, func(variable corev1.EnvVar) bool {
			return variable.ValueFrom != nil && variable.ValueFrom.SecretKeyRef != nil && variable.ValueFrom.SecretKeyRef.Name == name
		})
}

func holdsSecret(pod *corev1.PodSpec, name string) bool {
	projects := func(source corev1.VolumeProjection) bool { return source.Secret != nil && source.Secret.Name == name }
	return slices.Contains(pod.ImagePullSecrets, corev1.LocalObjectReference{Name: name}) ||
		slices.ContainsFunc(pod.Volumes, func(volume corev1.Volume) bool {
			return volume.Secret != nil && volume.Secret.SecretName == name || volume.Projected != nil && slices.ContainsFunc(volume.Projected.Sources, projects)
		})
}
