package launch

import (
	"path"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Command finds command lines that were written for a shell but split into words wrongly.
var Command = rule.Rule{
	ID:       "launch-command",
	Severity: rule.Warning,
	Summary:  "A command is split into words as its program expects.",
	Why: "Kubernetes runs no shell: it takes the first item as the name of a file, and expands $(NAME) but not $NAME. " +
		"A shell needs -c before a script, and runs only the one item after that.",
	Source: "kubernetes/kubernetes: pkg/kubelet/container/helpers.go",
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			if len(c.Command) > 0 && !isRewritten(c) && (checkWords(p, c) || checkExpansion(p, c)) {
				return
			}
		}
	},
}

// isRewritten is true where a controller replaces the command, or joins it into a script of its own.
func isRewritten(c *workload.Container) bool {
	w := c.Role.Workload
	return w.Ray != nil || w.Volcano != nil && w.Volcano.HasPlugin("ray")
}

// isTemplate finds an item that some other tool has yet to fill in.
func isTemplate(item string) bool {
	return strings.HasPrefix(item, "{{") || strings.HasPrefix(item, "<")
}

func checkWords(p *rule.Pass, c *workload.Container) (reported bool) {
	if slices.ContainsFunc(c.Command, isTemplate) || slices.ContainsFunc(c.Args, isTemplate) {
		return false
	}
	if strings.ContainsAny(c.Command[0], " \n") {
		p.Reportf(itemPath(c, 0), "the whole of this item is taken as the name of a program").Helpf(`give each word an item of its own, or put "sh" and "-c" before it`)
		return true
	}
	if !shell.IsShell(path.Base(c.Command[0])) {
		return false
	}
	line := slices.Concat(c.Command, c.Args)
	switch script := shell.ScriptIndex(line); {
	case script == 0 && len(line) > 1 && !strings.HasPrefix(line[1], "-") && strings.Contains(strings.TrimSpace(line[1]), " "):
		p.Reportf(itemPath(c, 1), "without -c, %s takes this item as the name of a file", line[0]).Helpf(`put "-c" before a script, or give each word an item of its own`)
	case script > 0 && script+1 < len(line) && !strings.Contains(line[script], "$") && !shell.Of(c).Runs(".", "source", "getopts") && !isScriptName(line[script+1:]):
		p.Reportf(itemPath(c, script+1), "%s runs only the first item after -c, and never uses this one", line[0]).Helpf("join the items into one script")
	default:
		return false
	}
	return true
}

// isScriptName is true of a lone word that is there only to fill $0.
func isScriptName(rest []string) bool {
	return len(rest) == 1 && (slices.Contains([]string{"", "--", "_"}, rest[0]) || shell.IsShell(rest[0]))
}

func checkExpansion(p *rule.Pass, c *workload.Container) (reported bool) {
	for _, run := range analysis.Torchruns(c.Role.Workload) {
		if run.Container != c || shell.Of(c).Commands[0].InScript {
			continue
		}
		for _, flag := range torchrunGroupFlags {
			if value := run.Flags[flag]; value.Known && strings.HasPrefix(value.Text, "$") {
				p.Reportf(value.Path, "no shell runs this command, so torchrun is given the text %.40q", value.Text).Helpf("write the variable as $(NAME)")
				return true
			}
		}
	}
	return false
}

var torchrunGroupFlags = []string{"nnodes", "nproc-per-node", "node-rank", "master-addr", "master-port", "rdzv-endpoint"}

// itemPath counts through command and then args.
func itemPath(c *workload.Container, i int) manifest.Path {
	if i < len(c.Command) {
		return c.Path.Field("command").Index(i)
	}
	return c.Path.Field("args").Index(i - len(c.Command))
}
