package cxi

import (
	"iter"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Launch is a container that starts MPI ranks, with the containers of this job that run them.
type Launch struct {
	Launcher *workload.Container
	// Ranks is empty where they run outside the job, as do those of an MPIJob's launcher Job.
	Ranks []*workload.Container
	// guessed means that Ranks are the containers that could run ranks, for want of a list of hosts.
	guessed bool
	// runsRanks means that the launcher is seen to be among Ranks.
	runsRanks bool
	choice    Choice
}

// maxSearches bounds the launchers whose ranks are looked for, since each search visits every role.
const maxSearches = 16

type launches []Launch

// Launches returns the job's launchers.
func Launches(w *workload.Workload) []Launch {
	return *workload.Once(&w.Memo, func() launches {
		var found launches
		for _, role := range w.Roles {
			for _, c := range role.Containers {
				if launch, ok := launchOf(c, len(found) < maxSearches); ok {
					found = append(found, launch)
				}
			}
		}
		return found
	})
}

func launchOf(c *workload.Container, search bool) (Launch, bool) {
	runs, launch := analysis.MPIRuns(c), Launch{Launcher: c}
	given, hidden := isGivenHosts(c) || len(runs) == 0 && passesHostfile(c), len(runs) == 0
	var hosts []shell.Word
	for _, run := range runs {
		hosts = append(append(hosts, run.Hosts...), run.Hostfiles...)
		hidden = hidden || run.Partial
		launch.choice = stronger(launch.choice, choose(handedOver(run, environment(c))))
	}
	if launch.choice.Use == Unknown {
		launch.choice = buriedChoice(shell.Of(c))
	}
	if len(runs) == 0 {
		if !given && launch.choice.Use == Unknown {
			return launch, false
		}
		inherited := choose(environment(c))
		inherited.Doubtful = true
		launch.choice = stronger(launch.choice, inherited)
	}
	here, elsewhere := whereHostsAre(hosts)
	if len(hosts) == 0 {
		here, elsewhere = !given && !hidden, given || hidden
	}
	if elsewhere && search {
		launch.findRanks(hosts)
	}
	listed := slices.Contains(launch.Ranks, c)
	switch {
	case here && !listed:
		launch.Ranks = append(launch.Ranks, c)
	case len(launch.Ranks)+len(hosts) == 0 && !given:
		// Hidden options may name hosts, but nothing in the job could serve as one.
		launch.Ranks, launch.guessed = []*workload.Container{c}, true
	}
	launch.runsRanks = here || listed && !launch.guessed
	return launch, true
}

// isGivenHosts reports whether a bare mpirun in the container would be sent to other pods.
func isGivenHosts(c *workload.Container) bool {
	w := c.Role.Workload
	if c == c.Role.Containers[0] && (w.MPI != nil && c.Role == w.MPI.Launcher || w.Volcano != nil && c.Role.Name == analysis.VolcanoMPITask(w.Volcano, "master")) {
		return true
	}
	return analysis.SetsVariable(c, analysis.HostfileVariables...)
}

// passesHostfile finds the launchers that hide mpirun: deepspeed, or a script of the user's.
func passesHostfile(c *workload.Container) bool {
	for word := range shell.Of(c).Words {
		if option, _, _ := strings.Cut(word.Text, "="); option == "--hostfile" || option == "-hostfile" || option == "-machinefile" {
			return true
		}
	}
	return false
}

func whereHostsAre(hosts []shell.Word) (here, elsewhere bool) {
	for _, word := range hosts {
		for host := range strings.SplitSeq(word.Text, ",") {
			name, _, _ := strings.Cut(host, ":")
			local := name == "localhost" || name == "127.0.0.1"
			here, elsewhere = here || local, elsewhere || !local
		}
	}
	return here, elsewhere
}

func (l *Launch) findRanks(hosts []shell.Word) {
	own := l.Launcher.Role
	w := own.Workload
	if job := w.MPI; job != nil && own == job.Launcher {
		if job.Worker != nil {
			l.add(job.Worker)
		}
		if len(job.Spec.MPIReplicaSpecs) == 1 && len(hosts) == 0 || ptr.Deref(job.Spec.RunLauncherAsWorker, false) {
			l.add(own)
		}
		l.guessed = slices.ContainsFunc(hosts, func(word shell.Word) bool { return word.Text != analysis.OperatorHostfile })
		return
	}
	if w.Volcano != nil {
		if l.addTasksNamedIn(slices.Values(hosts)); len(l.Ranks) > 0 {
			return
		}
		// The list may be put together first: HOSTS=$(cat /etc/volcano/worker.host).
		l.addTasksNamedIn(shell.Of(l.Launcher).Words)
	}
	if len(l.Ranks) == 0 {
		for _, role := range w.Roles {
			if (role != own || role.Replicas > 1) && analysis.SSHServer(role) != nil {
				l.add(role)
			}
		}
	}
	l.guessed = len(l.Ranks) > 1 || len(w.Roles) > 1 && slices.Contains(l.Ranks, l.Launcher)
}

func (l *Launch) add(role *workload.Role) {
	if len(role.Containers) == 0 || role.Replicas < 1 {
		return
	}
	// A rank is a child of the ssh server, or of mpirun itself.
	c := analysis.SSHServer(role)
	switch {
	case role == l.Launcher.Role:
		c = l.Launcher
	case c == nil:
		c = role.Containers[0]
	}
	l.Ranks = append(l.Ranks, c)
}

func (l *Launch) addTasksNamedIn(words iter.Seq[shell.Word]) {
	w := l.Launcher.Role.Workload
	named := make(map[string]bool)
	for word := range words {
		for _, token := range strings.FieldsFunc(word.Text, func(r rune) bool { return strings.ContainsRune(" \n\t\"'`$(){}<|;,=/", r) }) {
			if task, ok := strings.CutSuffix(token, ".host"); ok {
				named[task] = true
			} else if task, ok := analysis.HostVariableTask(token); ok {
				named[strings.ToLower(task)] = true
			} else if token == "MPI_HOST" {
				named[strings.ReplaceAll(analysis.VolcanoMPITask(w.Volcano, "worker"), "-", "_")] = true
			}
		}
	}
	for _, role := range w.Roles {
		if named[strings.ReplaceAll(role.Name, "-", "_")] {
			l.add(role)
		}
	}
}
