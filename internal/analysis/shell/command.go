package shell

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

const (
	// maxNesting bounds "sh -c" within "sh -c".
	maxNesting = 6
	// maxFlags bounds the search for the -c of su.
	maxFlags = 10
	// maxScript is the longest argument that Linux passes to a program.
	maxScript = 128 << 10
	// maxBrackets keeps the parser, which recurses at each one, from exhausting the stack.
	maxBrackets = 5000
)

type reader struct{ script Script }

func isComputed(text string) bool { return strings.ContainsAny(text, "$`)}") }

// appendArguments reads a command or args list, where only Kubernetes' $(NAME) is computed.
func (r *reader) appendArguments(words []Word, texts []string, container manifest.Path, field string) []Word {
	if len(texts) == 0 {
		return words
	}
	list := container.Field(field)
	for i, text := range texts {
		word := Word{Text: strings.ReplaceAll(text, "$$", "$"), Known: true, Path: list.Index(i)}
		// Kubernetes turns "$$" into a "$" that begins no reference of its own.
		for piece := range strings.SplitSeq(text, "$$") {
			for _, rest, found := strings.Cut(piece, "$("); found; _, rest, found = strings.Cut(rest, "$(") {
				if end := strings.IndexAny(rest, "$)"); end > 0 && rest[end] == ')' && syntax.ValidName(rest[:end]) {
					word.Known = false
					r.script.References = append(r.script.References, Reference{Name: rest[:end], Path: word.Path})
				}
			}
		}
		words = append(words, word)
	}
	return words
}

func (r *reader) addCommand(command Command, nesting int) {
	if command.Words = r.unwrap(command.Words); len(command.Words) == 0 {
		return
	}
	// A shell may be any word of the command: mpirun -np 2 bash -c "...".
	for i := range command.Words {
		if at := scriptArgument(command.Words[i:]); at > 0 {
			script := command.Words[i+at]
			if i > 0 {
				command.Words = slices.Delete(slices.Clone(command.Words), i+at, i+at+1)
				r.script.Commands = append(r.script.Commands, command)
			}
			r.addScript(script, command, nesting+1)
			return
		}
	}
	r.script.Commands = append(r.script.Commands, command)
}

// ScriptIndex is the index of the script in a container's "bash -c SCRIPT", or 0 if the line is no such command.
func ScriptIndex(line []string) int {
	if len(line) == 0 || !IsShell(path.Base(line[0])) {
		return 0
	}
	words := make([]Word, len(line))
	for i, text := range line {
		words[i].Text = text
	}
	return scriptArgument(words)
}

// scriptArgument is the index of the script in "bash -ec SCRIPT" or "su mpi -c SCRIPT", or 0 if words are no such command.
func scriptArgument(words []Word) int {
	program := path.Base(words[0].Text)
	if program == "su" || program == "runuser" {
		flag := slices.IndexFunc(words[:min(len(words)-1, maxFlags)], func(word Word) bool {
			return word.Text == "-c" || word.Text == "-lc" || word.Text == "--command"
		})
		return flag + 1
	}
	if !IsShell(program) {
		return 0
	}
	runsText := false
	for i := 1; i < len(words); i++ {
		switch flag := words[i].Text; {
		case flag == "--rcfile" || flag == "--init-file":
			i++
		case strings.HasPrefix(flag, "--"):
		case strings.HasPrefix(flag, "-") || strings.HasPrefix(flag, "+"):
			runsText = runsText || strings.Contains(flag, "c")
			if strings.ContainsAny(flag, "oO") {
				i++ // The name of a shell option.
			}
		case runsText:
			return i
		default:
			return 0
		}
	}
	return 0
}

// wrapper is a program that runs the rest of its command line.
type wrapper struct {
	flagsWithValue []string
	// operands come between the flags and the wrapped program.
	operands int
}

var wrappers = map[string]wrapper{
	"exec": {flagsWithValue: []string{"-a"}}, "nohup": {}, "setsid": {}, "dumb-init": {}, "time": {flagsWithValue: []string{"-f", "-o"}},
	"env":     {flagsWithValue: []string{"-u", "-C"}},
	"sudo":    {flagsWithValue: []string{"-u", "-g"}},
	"nice":    {flagsWithValue: []string{"-n"}},
	"tini":    {flagsWithValue: []string{"-p", "-e"}},
	"stdbuf":  {flagsWithValue: []string{"-i", "-o", "-e"}},
	"timeout": {flagsWithValue: []string{"-k", "-s"}, operands: 1},
	"gosu":    {operands: 1},
}

func (r *reader) unwrap(words []Word) []Word {
	for len(words) > 0 {
		w, ok := wrappers[path.Base(words[0].Text)]
		if !ok {
			break
		}
		for words = words[1:]; len(words) > 0; words = words[1:] {
			word := words[0]
			if name, value, ok := strings.Cut(word.Text, "="); ok && syntax.ValidName(name) {
				word.Text = value
				r.script.Assignments = append(r.script.Assignments, Assignment{name, word})
			} else if !strings.HasPrefix(word.Text, "-") {
				break
			} else if slices.Contains(w.flagsWithValue, word.Text) && len(words) > 1 {
				words = words[1:]
			}
		}
		words = words[min(w.operands, len(words)):]
	}
	return words
}
