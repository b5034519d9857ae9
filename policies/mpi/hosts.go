package mpi

import (
	"path"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Hosts covers the lists of hosts that a controller provides, and that mpirun is not given as they are.
var Hosts = rule.Rule{
	ID:       "mpi-hosts",
	Severity: rule.Warning,
	Summary:  "mpirun is given the job's hosts, in a form that has room for its ranks.",
	Why: "The MPI Operator's list is /etc/mpi/hostfile. Volcano tells mpirun nothing, so without --host or --hostfile every rank starts in the launcher's pod. " +
		"Its host variables have no slot counts: Open MPI gives each host one slot, and horovodrun refuses the list.",
	Source: "open-mpi/ompi: docs/man-openmpi/man1/mpirun.1.rst; horovod/horovod: horovod/runner/common/util/hosts.py",
	Kinds:  []workload.Kind{workload.MPIJob, workload.VolcanoJob},
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			for _, run := range analysis.MPIRuns(c) {
				if p.Workload.MPI != nil && checkOperatorHostfile(p, c, run) || p.Workload.Volcano != nil && checkVolcanoHosts(p, c, run) {
					return
				}
			}
		}
	},
}

var operatorFiles = []string{path.Base(analysis.OperatorHostfile), "discover_hosts.sh"}

func checkOperatorHostfile(p *rule.Pass, c *workload.Container, run *analysis.MPIRun) (reported bool) {
	folder := path.Dir(analysis.OperatorHostfile)
	for _, file := range run.Hostfiles {
		if file.Known && path.Dir(file.Text) == folder && !slices.Contains(operatorFiles, path.Base(file.Text)) && !analysis.MountsWithin(c, folder) {
			p.Reportf(file.Path, "the MPI Operator writes no %s", file.Text).AtWord(file.Text).Helpf("use %s", analysis.OperatorHostfile)
			return true
		}
	}
	return false
}

func checkVolcanoHosts(p *rule.Pass, c *workload.Container, run *analysis.MPIRun) (reported bool) {
	if run.Partial || len(run.Hostfiles) > 0 || len(run.Hosts) > 1 || mayHaveHiddenSettings(c) {
		return false
	}
	if len(run.Hosts) == 0 {
		servesSSH := func(role *workload.Role) bool {
			return role != c.Role && role.Replicas > 0 && analysis.SSHServer(role) != nil
		}
		if len(analysis.MPIRuns(c)) > 1 || writesHostfile(c) || analysis.SetsVariable(c, analysis.HostfileVariables...) || !slices.ContainsFunc(p.Workload.Roles, servesSSH) {
			return false
		}
		p.Reportf(run.Words[0].Path, "%s is given no hosts, so every rank runs in this pod and the workers stay idle", run.Program()).AtWord(run.Program()).
			Helpf("add --hostfile /etc/volcano/<task>.host")
		return true
	}
	list := run.Hosts[0]
	variable := strings.Trim(list.Text, "${}()")
	hosts := hostsIn(p.Workload, variable)
	switch {
	case hosts == 0 || analysis.SetsVariable(c, variable):
		return false
	case run.IsHorovod():
		p.Reportf(list.Path, "horovodrun needs host:slots, but %s holds only names", variable).AtWord(list.Text).Helpf("add :<slots> to each name")
	case run.Ranks > hosts && run.OpenMPIWord != nil && !mayOversubscribe(c, run) && !mayPlaceRanks(c, run):
		p.Reportf(run.RanksPath, "%s asks for %d ranks, but %s names %s with one slot each", run.Program(), run.Ranks, variable, counted(hosts, "host")).AtWord(list.Text).
			Helpf("add :<slots> to each name, or use --hostfile")
	default:
		return false
	}
	return true
}

// hostsIn is the length of the list in one of Volcano's variables, or 0 for any other variable.
func hostsIn(w *workload.Workload, variable string) int64 {
	task, _ := analysis.HostVariableTask(variable)
	for _, role := range w.Roles {
		if strings.ToUpper(strings.ReplaceAll(role.Name, "-", "_")) == task ||
			variable == "MPI_HOST" && role.Name == analysis.VolcanoMPITask(w.Volcano, "worker") {
			return role.Replicas
		}
	}
	return 0
}

// writesHostfile reports whether a script may fill in MPI's default list of hosts.
func writesHostfile(c *workload.Container) bool {
	for word := range shell.Of(c).Words {
		if strings.Contains(word.Text, "hostfile") || strings.Contains(word.Text, "mca-params") {
			return true
		}
	}
	return shell.Of(c).Runs(".", "source")
}
