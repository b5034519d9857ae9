package pytorch

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// TorchrunRendezvous finds the options of a one-node command that were kept when it went to several.
var TorchrunRendezvous = rule.Rule{
	ID:       "torchrun-rendezvous",
	Severity: rule.Warning,
	Summary:  "The pods of a torchrun group have different node ranks, and meet at an address other than localhost.",
	Why: "Otherwise each pod waits for peers that never come. The node rank and --master_addr count only in a static rendezvous, " +
		"so the rule passes over them with another backend or an elasticPolicy.",
	Source: torchrunSource,
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.PyTorch != nil && w.PyTorch.ElasticPolicy != nil {
			return
		}
		var ranks []string
		local := false
		for _, run := range analysis.Torchruns(w) {
			_, counted := run.Flags["nnodes"]
			if run.Partial || run.Count("nnodes") < 2 && (counted || w.PyTorch == nil) {
				continue
			}
			several := run.Container.Role.Replicas > 1
			backend, chosen := run.Flags["rdzv-backend"]
			static := (!chosen || backend.Text == "static") && !analysis.SetsVariable(run.Container, "PET_RDZV_BACKEND")
			address, given := run.Flags["rdzv-endpoint"]
			if !given && static {
				address = run.Flags["master-addr"]
			}
			if host, _, _ := strings.Cut(address.Text, ":"); host == "localhost" || host == "127.0.0.1" {
				if several || local {
					p.Reportf(address.Path, "each pod looks for the rendezvous on itself, at %s", host).AtWord(host).Helpf("give the address of the first pod")
					return
				}
				local = true
			}
			rank := run.Flags["node-rank"]
			if _, err := strconv.Atoi(rank.Text); err != nil || !static {
				continue
			}
			if several || slices.Contains(ranks, rank.Text) {
				p.Reportf(rank.Path, "more than one pod is given node rank %s", rank.Text).AtWord("--node").Helpf("take the rank from the variable that holds the pod's index")
				return
			}
			ranks = append(ranks, rank.Text)
		}
	},
}
