package volcano

import (
	"strconv"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// SSHPort compares only ports that are written.
var SSHPort = rule.Rule{
	ID:       "volcano-ssh-port",
	Severity: rule.Warning,
	Summary:  "The ssh plugin's --ssh-port is a port that the job's sshd listens on.",
	Why:      "The plugin writes the port into the client's config alone, so with another one each login is refused.",
	Source:   sshSource,
	Kinds:    volcanoOnly,
	Check: func(p *rule.Pass) {
		client := clientPort(p.Workload.Volcano)
		if !client.Written {
			return
		}
		listening := 0
		for c := range p.Workload.Containers() {
			if server := analysis.SSHDOf(c); server.Presence == analysis.SSHDStarted {
				if server.PortPath == manifest.Root || server.Port == 0 || strconv.Itoa(server.Port) == client.Value {
					return
				}
				listening = server.Port
			}
		}
		if listening != 0 {
			p.Reportf(client.Path, "ssh will connect to port %s, but sshd listens on %d", client.Value, listening).Helpf("use the same port in both")
		}
	},
}
