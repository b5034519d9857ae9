// Package volcano holds the rules about Volcano Jobs.
package volcano

import (
	"embed"
	"fmt"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("volcano",
	"What Volcano's own webhook refuses, found before the job is submitted, and the jobs that it accepts and then hangs on.",
	examples,
	&Tasks, &Name, &NameDigit, &ZeroReplicas, &Partition, &NetworkTier, &NUMACPU, &Volumes, &MountClash,
	&Scheduler, &MinAvailable, &PartialGang, &DependsOn, &DependsDeadlock,
	&Policy, &PendingPolicy, &ExitCodePolicy, &RestartAlways, &NeverCompletes, &MinSuccess,
	&PluginUnknown, &PluginArgs, &PluginRole,
	&Hostfile, &FixedHostname, &SvcTakeover, &NetworkPolicy, &HostNetworkDNS,
	&HostNetworkSSH, &SSHPort, &SSHUser, &SSHKeyInline,
	&Queue, &QueueAnnotation, &QueueCapability, &ResourceQuota, &QuotaUnspecified,
)

const (
	admissionSource  = "volcano-sh/volcano: pkg/webhooks/admission/jobs/validate/admit_job.go"
	controllerSource = "volcano-sh/volcano: pkg/controllers/job/job_controller_util.go"
	runningSource    = "volcano-sh/volcano: pkg/controllers/job/state/running.go"
	sshSource        = "volcano-sh/volcano: pkg/controllers/job/plugins/ssh/ssh.go"
	svcSource        = "volcano-sh/volcano: pkg/controllers/job/plugins/svc/svc.go"
)

var (
	volcanoOnly      = []workload.Kind{workload.VolcanoJob}
	minAvailablePath = workload.SpecPath.Field("minAvailable")
	volumesPath      = workload.SpecPath.Field("volumes")
)

func pods(count int64) string {
	if count == 1 {
		return "1 pod"
	}
	return fmt.Sprintf("%d pods", count)
}

func taskNames(w *workload.Workload) []string {
	names := make([]string, len(w.Roles))
	for i, role := range w.Roles {
		names[i] = role.Name
	}
	return names
}

func keyFolder(v *workload.Volcano) analysis.PluginFlag {
	return analysis.PluginArgsOf(v, "ssh").Flag("ssh-key-file-path")
}

func clientPort(v *workload.Volcano) analysis.PluginFlag {
	return analysis.PluginArgsOf(v, "ssh").Flag("ssh-port")
}
