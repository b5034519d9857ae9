package mutators

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// maxVariable is the longest value, with room for its name, that Linux passes to a program as a variable.
const maxVariable = 128<<10 - 128

// VolcanoAddSvc adds the svc plugin.
var VolcanoAddSvc = rule.Rule{
	ID:        addSvcID,
	Family:    "volcano",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "A Volcano Job that has the ssh plugin, or reads host lists, has the svc plugin.",
	Why: "svc gives the pods their DNS names, the files in `/etc/volcano` and the `VC_<TASK>_HOSTS` variables. Its absence is a warning if the job relies on those. " +
		"It is added with `--disable-network-policy=true`, since the plugin's NetworkPolicy would shut out every client outside the job. " +
		"It is never added if the job's name makes no Service name or hostname, if the job provides those files or variables itself, " +
		"or if a Service `<job>` or ConfigMap `<job>-svc` exists that Volcano would take over and later delete.",
	Source: "volcano-sh/volcano: pkg/controllers/job/plugins/svc/svc.go",
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		if !lacksPlugin(p, "svc") {
			return
		}
		w := p.Workload
		uses, hasSSH := analysis.HostReferences(w), w.Volcano.HasPlugin("ssh")
		needed := slices.IndexFunc(uses, func(use analysis.HostReference) bool { return !use.Optional })
		wanted := hasSSH || len(uses) > 0 || p.Injects(addSSHID) && reasonToAddSSH(p) != ""
		fits := wanted && svcFits(p)
		var finding *rule.Finding
		switch {
		case needed >= 0:
			finding = p.Reportf(uses[needed].Path, "%s does not exist without the svc plugin", uses[needed].Name).As(rule.Warning)
		case !fits:
			return
		case hasSSH && w.Pods() > 1 && !slices.ContainsFunc(w.Roles, func(role *workload.Role) bool { return role.Spec.Subdomain != "" }):
			finding = p.Reportf(analysis.PluginsPath.Field("ssh"), "the ssh plugin reaches pods by names that do not resolve without the svc plugin").AtKey().As(rule.Warning)
		default:
			finding = p.Reportf(analysis.PluginsPath, "the svc plugin will be added, to give the pods their DNS names").AtKey()
		}
		if finding.Severity == rule.Warning {
			finding.Helpf(`add "svc: []" to spec.plugins`)
		}
		if fits {
			finding.WithFix(addPlugin("svc", "--disable-network-policy=true"))
		}
	},
}

// svcFits reports whether the svc plugin would work on this job and harm nothing.
func svcFits(p *rule.Pass) bool {
	w := p.Workload
	return len(validation.IsDNS1035Label(w.FinalName())) == 0 && len(w.FinalName()+"-svc") <= validation.DNS1123LabelMaxLength &&
		!slices.ContainsFunc(w.Roles, outgrowsSvc) && !anyContainer(w, setsHostVariable) &&
		hasRoomFor(w, "svc", analysis.VolcanoHostFolder) && analysis.ForeignSvcObject(p) == nil
}

func outgrowsSvc(role *workload.Role) bool {
	// A subdomain may push a fully qualified hostname past the kernel's 64 characters.
	if ptr.Deref(role.Spec.SetHostnameAsFQDN, false) && role.Spec.Subdomain == "" {
		return true
	}
	if role.Spec.Hostname != "" {
		return false
	}
	hostname := len(analysis.VolcanoPodName(role, max(role.Replicas-1, 0)))
	hostList := role.Replicas * int64(hostname+len(".,")+len(role.Workload.FinalName()))
	return hostname > validation.DNS1123LabelMaxLength || hostList > maxVariable
}

func setsHostVariable(c *workload.Container) bool {
	return slices.ContainsFunc(c.Env, func(variable corev1.EnvVar) bool {
		_, is := analysis.HostVariableTask(variable.Name)
		return is
	})
}
