package volcano

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// Hostfile leaves a missing svc plugin to the rule that adds it.
var Hostfile = rule.Rule{
	ID:       "volcano-hostfile",
	Severity: rule.Warning,
	Summary:  "Each host file and host variable that the job reads is named after one of its tasks.",
	Why: "The svc plugin writes `/etc/volcano/<task>.host`, `VC_<TASK>_HOSTS` and `VC_<TASK>_NUM`, with each `-` in the task's name turned into `_`. " +
		"Any other file is missing, and any other variable empty. The rule keeps quiet if the script tests for the file or has a fallback.",
	Source: svcSource,
	Kinds:  volcanoOnly,
	Check: func(p *rule.Pass) {
		uses := analysis.HostReferences(p.Workload)
		if len(uses) == 0 {
			return
		}
		var files, variables []string
		provided := make(map[string]bool)
		for _, role := range p.Workload.Roles {
			task := strings.ReplaceAll(role.Name, "-", "_")
			file, variable := analysis.VolcanoHostFolder+"/"+task+".host", "VC_"+strings.ToUpper(task)
			files, variables = append(files, file), append(variables, variable+"_HOSTS", variable+"_NUM")
			provided[file], provided[variable+"_HOSTS"], provided[variable+"_NUM"] = true, true, true
		}
		const maxListed = 6
		for _, use := range uses {
			if use.Optional || use.Computed || provided[use.Name] || len(files) == 0 {
				continue
			}
			provided[use.Name] = true
			choices := variables
			if use.Name[0] == '/' {
				choices = files
			}
			if respelt := strings.ReplaceAll(use.Name, "-", "_"); respelt != use.Name && provided[respelt] {
				choices = []string{respelt}
			}
			p.Reportf(use.Path, "the svc plugin provides no %s", use.Name).AtWord(use.Name).Helpf("use %s", strings.Join(choices[:min(len(choices), maxListed)], " or "))
		}
	},
}
