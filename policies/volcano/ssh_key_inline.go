package volcano

import (
	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SSHKeyInline never prints the key.
var SSHKeyInline = rule.Rule{
	ID:       "volcano-ssh-key-inline",
	Severity: rule.Warning,
	Summary:  "The job does not hold an ssh private key.",
	Why:      "Anyone who can read the job, or the repository that holds it, has the key. Without the argument the plugin makes a fresh pair for each job.",
	Source:   sshSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		if key := analysis.PluginArgsOf(p.Workload.Volcano, "ssh").Flag("ssh-private-key"); key.Value != "" {
			p.Reportf(key.Path, "the ssh private key can be read by anyone who can read the job").
				Helpf("remove --ssh-private-key and --ssh-public-key, and the plugin makes a pair")
		}
	},
}
