package analysis

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// MPIRun is one call of mpirun, mpiexec, horovodrun or the like.
type MPIRun struct {
	*shell.Command
	// Ranks is the sum over the ":" segments, or 0 if a count is absent or computed.
	Ranks     int64
	RanksPath manifest.Path
	// PerHost is the count of -N, -ppn or "--map-by ppr:N:node", or 0.
	PerHost     int64
	PerHostPath manifest.Path
	// Hosts holds the values of -H, --host and the like; Hostfiles, of --hostfile and the like.
	Hosts, Hostfiles []shell.Word
	// Oversubscribes means that an option allows more ranks than slots.
	Oversubscribes bool
	// Placed means that an option such as --map-by or -ppn overrides filling the hosts in turn.
	Placed bool
	// OwnAgent means that an option names something other than plain ssh to reach the hosts with.
	OwnAgent bool
	// Exports are the variables given to the ranks with a value; Forwards, those given by name alone.
	Exports  []shell.Assignment
	Forwards []string
	MCA      []shell.Assignment
	// HydraWord is a word that only the launcher of MPICH and Intel MPI takes; OpenMPIWord, only Open MPI's.
	HydraWord, OpenMPIWord *shell.Word
	// Partial means that some options are hidden: in a variable, in a file, or after one that we do not know.
	Partial bool
}

type mpiRuns []*MPIRun

// maxRuns bounds the calls that are read, since rules hold each one against the rest of the script.
const maxRuns = 64

// MPIRuns returns the calls that start ranks, in the order written.
func MPIRuns(c *workload.Container) []*MPIRun {
	return *workload.Once(&c.Memo, func() mpiRuns {
		var runs mpiRuns
		for _, command := range shell.Of(c).Find(mpiLaunchers...) {
			if run := readMPIRun(command); run != nil {
				runs = append(runs, run)
			}
			if len(runs) == maxRuns {
				break
			}
		}
		return runs
	})
}

// IsHorovod reports whether horovodrun, which has options of its own, is the launcher.
func (r *MPIRun) IsHorovod() bool { return r.Program() == "horovodrun" }

// readMPIRun returns nil for a call that only prints, such as "mpirun --version".
func readMPIRun(command *shell.Command) *MPIRun {
	run, words := &MPIRun{Command: command}, command.Args()
	if len(words) == 0 || len(words) == 1 && words[0].Known && strings.HasPrefix(words[0].Text, "-") {
		return nil
	}
	switch program, file := command.Program(), command.Words[0].Text; {
	case strings.HasSuffix(program, ".hydra"), strings.HasSuffix(program, ".mpich"):
		run.HydraWord = &command.Words[0]
	case strings.HasSuffix(program, ".openmpi"), program == "orterun", program == "prterun":
		run.OpenMPIWord = &command.Words[0]
	case run.IsHorovod():
	case strings.Contains(file, "openmpi"):
		run.OpenMPIWord = &command.Words[0]
	case strings.Contains(file, "/mpich"), strings.Contains(file, "/oneapi/mpi/"):
		run.HydraWord = &command.Words[0]
	}
	counted := true
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(word shell.Word) bool { return word.Text == ":" })
		if end < 0 {
			end = len(words)
		}
		ranks := run.readSegment(words[:end])
		run.Ranks, counted = run.Ranks+ranks, counted && ranks > 0
		words = words[min(end+1, len(words)):]
	}
	if !counted {
		run.Ranks = 0
	}
	return run
}

// readSegment reads options up to the program's name, and returns the rank count or 0.
func (r *MPIRun) readSegment(words []shell.Word) int64 {
	var ranks int64
	// Once a word may have been the program, a later -n may be the program's own.
	mayBePastProgram := false
	for i := 0; i < len(words) && words[i].Text != "--"; i++ {
		word := &words[i]
		if !strings.HasPrefix(word.Text, "-") {
			if !mayBeOptions(*word) {
				break
			}
			r.Partial, mayBePastProgram = true, true
			continue
		}
		name, attached, hasAttached := strings.Cut(strings.TrimLeft(word.Text, "-"), "=")
		option, known := r.option(name)
		if !known {
			r.Partial = true
			if !hasAttached && i+1 < len(words) && !strings.HasPrefix(words[i+1].Text, "-") {
				i, mayBePastProgram = i+1, true
			}
			continue
		}
		var values []shell.Word
		if hasAttached {
			values = append(values, shell.Word{Text: attached, Known: word.Known, Path: word.Path})
		}
		// Hydra takes "-genv NAME=value" as well as "-genv NAME value".
		for len(values) < option.values && i+1 < len(words) && (option.effect != exportsVariable || len(values) == 0 || !strings.Contains(values[0].Text, "=")) {
			i++
			values = append(values, words[i])
		}
		if !mayBePastProgram {
			r.noteDialect(option.dialect, word)
		}
		switch {
		case option.values > 0 && len(values) == 0:
		case option.effect != countsRanks:
			r.apply(option.effect, values)
		case !mayBePastProgram:
			if ranks = literalCount(values[0]); r.RanksPath == manifest.Root {
				r.RanksPath = values[0].Path
			}
		}
	}
	return ranks
}

// mayBeOptions is true of "$FLAGS", and false of "$HOME/app".
func mayBeOptions(word shell.Word) bool {
	return !word.Known && strings.IndexAny(word.Text, "$`") == 0 && (strings.Contains(word.Text, " ") || !strings.Contains(word.Text, "/"))
}

func literalCount(word shell.Word) int64 {
	count, err := strconv.ParseUint(strings.TrimSpace(word.Text), 10, 31)
	if err != nil {
		return 0
	}
	return int64(count)
}

func (r *MPIRun) option(name string) (mpiOption, bool) {
	options := mpirunOptions
	if r.IsHorovod() {
		options = horovodOptions
	}
	option, known := options[name]
	return option, known
}

func (r *MPIRun) noteDialect(dialect mpiDialect, word *shell.Word) {
	switch {
	case dialect == hydraOnly && r.HydraWord == nil:
		r.HydraWord = word
	case dialect == openMPIOnly && r.OpenMPIWord == nil:
		r.OpenMPIWord = word
	}
}

func (r *MPIRun) apply(effect mpiEffect, values []shell.Word) {
	switch effect {
	case namesHosts:
		r.Hosts = append(r.Hosts, values[0])
	case namesHostfile:
		r.Hostfiles = append(r.Hostfiles, values[0])
	case oversubscribes:
		r.Oversubscribes = true
	case placesRanks:
		r.Placed = true
	case countsPerHost:
		r.Placed, r.PerHost, r.PerHostPath = true, literalCount(values[0]), values[0].Path
	case setsMapping:
		if parts := strings.Split(values[0].Text, ":"); len(parts) >= 3 && parts[0] == "ppr" && parts[2] == "node" {
			r.PerHost, r.PerHostPath = literalCount(shell.Word{Text: parts[1]}), values[0].Path
		}
		r.Placed = r.Placed || !fillsHostsInTurn(values[0].Text)
		r.Oversubscribes = r.Oversubscribes || MapsOversubscribed(values[0].Text)
		r.Partial = r.Partial || !values[0].Known
	case namesAgent:
		r.OwnAgent = r.OwnAgent || values[0].Text != "ssh"
	case hidesOptions:
		r.Partial = true
	case setsMCA:
		if len(values) == 2 {
			r.MCA = append(r.MCA, shell.Assignment{Name: values[0].Text, Value: values[1]})
			r.Partial = r.Partial || !values[0].Known
		}
	case exportsVariable:
		value := values[len(values)-1]
		name, text, joined := strings.Cut(values[0].Text, "=")
		if joined {
			value.Text = text
		} else if len(values) == 1 {
			r.Forwards = append(r.Forwards, name)
			return
		}
		r.Exports = append(r.Exports, shell.Assignment{Name: name, Value: value})
	case noEffect, countsRanks:
	}
}

// MapsOversubscribed reports whether a mapping policy, such as "slot:OVERSUBSCRIBE", allows more ranks than slots.
func MapsOversubscribed(policy string) bool {
	policy = strings.ToLower(policy)
	return strings.Contains(policy, "over") && !strings.Contains(policy, "noover")
}

func fillsHostsInTurn(policy string) bool {
	unit, modifiers, _ := strings.Cut(strings.ToLower(policy), ":")
	return slices.Contains([]string{"", "slot", "hwthread", "core", "socket", "package", "numa"}, unit) &&
		!strings.Contains(modifiers, "span") && !strings.Contains(modifiers, "pe=")
}
