package volcano

import (
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SSHUser says nothing unless the manifest declares the user.
var SSHUser = rule.Rule{
	ID:       "volcano-ssh-user",
	Severity: rule.Warning,
	Summary:  "The ssh plugin puts its keys where the pods' user can use them.",
	Why: "At the default path the key belongs to root, with mode 0600, in root's home. " +
		"At any other path its mode is 0644, which OpenSSH refuses from root, the owner. " +
		"The rule keeps quiet for a container that shows no use of ssh and hides nothing, and for one that copies the keys.",
	Source: sshSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if !w.Volcano.HasPlugin("ssh") || w.Pods() < 2 {
			return
		}
		folder := keyFolder(w.Volcano)
		isDefault := folder.Value == analysis.VolcanoKeyFolder
		for c := range w.Containers() {
			user := analysis.UserOf(c)
			if wrong := isDefault && user.NonRoot || !isDefault && user.Root; !wrong || !mayUseSSH(c) || copiesFrom(c.Role, folder.Value) {
				continue
			}
			if isDefault {
				p.Reportf(folder.Path, "task %q does not run as root, so it cannot read the keys in %s", c.Role.Name, folder.Value).
					Helpf("give the ssh plugin --ssh-key-file-path with that user's .ssh folder").OnKey = !folder.Written
			} else if len(analysis.MPIRuns(c)) > 0 || shell.Of(c).Runs("ssh", "deepspeed") {
				p.Reportf(folder.Path, "at %s the key has mode 0644, which ssh refuses when task %q runs as root", folder.Value, c.Role.Name).
					Helpf("remove this argument, or run as another user")
			} else {
				continue
			}
			return
		}
	},
}

// mayUseSSH passes over init containers and sidecars unless they show it.
func mayUseSSH(c *workload.Container) bool {
	return analysis.ShowsSSH(c) || !c.Init && len(c.Role.Containers) == 1 && shell.Of(c).Opaque()
}

func copiesFrom(role *workload.Role, folder string) bool {
	type copies bool
	return bool(*workload.Once(&role.Memo, func() copies {
		for _, c := range role.All {
			for _, command := range shell.Of(c).Find("cp", "install", "cat") {
				if slices.ContainsFunc(command.Args(), func(arg shell.Word) bool { return analysis.IsWithin(arg.Text, folder) }) {
					return true
				}
			}
		}
		return false
	}))
}
