package analysis

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Torchrun is a call of torchrun, or of the modules torch.distributed.run and torch.distributed.launch.
type Torchrun struct {
	Container *workload.Container
	// Flags holds the launcher's own options, by name with "-" for "_". A switch holds its own word.
	Flags map[string]shell.Word
	// Partial means that a variable may hold more options.
	Partial bool
}

var torchrunSwitches = []string{"standalone", "m", "module", "no-python", "run-path", "use-env", "virtual-local-rank"}

// Torchruns returns the call of each role that makes exactly one, and is sure to make it.
func Torchruns(w *workload.Workload) []*Torchrun {
	return *workload.Once(&w.Memo, func() (runs []*Torchrun) {
		for _, role := range w.Roles {
			if run := torchrunOf(role); run != nil && role.Replicas > 0 {
				runs = append(runs, run)
			}
		}
		return runs
	})
}

func torchrunOf(role *workload.Role) *Torchrun {
	var run *Torchrun
	for _, c := range role.Containers {
		for _, command := range shell.Of(c).Commands {
			args, ok := torchrunArgs(&command)
			if !ok {
				continue
			}
			if run != nil || command.Conditional {
				return nil
			}
			run = &Torchrun{Container: c, Flags: make(map[string]shell.Word)}
			run.readFlags(args)
		}
	}
	return run
}

func torchrunArgs(command *shell.Command) ([]shell.Word, bool) {
	program, args := command.Program(), command.Args()
	if strings.HasPrefix(program, "python") {
		i := slices.IndexFunc(args, func(arg shell.Word) bool { return !strings.HasPrefix(arg.Text, "-") })
		return args[i+1:], i > 0 && (args[i].Text == "torch.distributed.run" || args[i].Text == "torch.distributed.launch")
	}
	return args, program == "torchrun"
}

func (t *Torchrun) readFlags(args []shell.Word) {
	for i := 0; i < len(args); i++ {
		word := args[i]
		if !strings.HasPrefix(word.Text, "-") {
			t.Partial = mayBeOptions(word)
			return
		}
		name, value, joined := strings.Cut(strings.TrimLeft(word.Text, "-"), "=")
		name = strings.ReplaceAll(name, "_", "-")
		if joined {
			word.Text = value
		} else if !slices.Contains(torchrunSwitches, name) && i+1 < len(args) {
			i++
			word = args[i]
		}
		t.Flags[name] = word
	}
}

// Count returns an option's value if that is a literal number, and otherwise 0.
func (t *Torchrun) Count(flag string) int64 { return literalCount(t.Flags[flag]) }
