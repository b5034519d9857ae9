// Package shell reads what a container runs, through a shell parser and nested "sh -c" included.
package shell

import (
	"path"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Word is one argument.
type Word struct {
	// Text has its quotes removed. A part that is computed at run time stays as written: "$NP".
	Text string
	// Known is false if any part is computed.
	Known bool
	// Path is the item of command or args that holds the word.
	Path manifest.Path
}

// Command is a program with its arguments. Wrappers such as exec, env and nohup are removed.
type Command struct {
	Words []Word
	// InScript is false only for the container's own command line.
	InScript bool
	// Background is set by a trailing "&".
	Background bool
	// Conditional marks a command that may not run: in a branch, loop or function, after "||", or after a test and "&&".
	Conditional bool
	// Endless marks a command in a "while true" loop that nothing leaves.
	Endless bool
	// Substituted marks a command inside $(...), which only yields text.
	Substituted bool
}

// Program is the name of the program without its folder, or "" if that is computed.
func (c *Command) Program() string {
	name := path.Base(c.Words[0].Text)
	if !c.Words[0].Known && isComputed(name) {
		return ""
	}
	return name
}

// Args are the words after the program.
func (c *Command) Args() []Word { return c.Words[1:] }

// Assignment is NAME=value, whether exported, alone, before a command or given to env.
type Assignment struct {
	Name  string
	Value Word
}

// Reference is a use of a variable: $NAME, ${NAME} or Kubernetes' $(NAME).
type Reference struct {
	Name string
	// HasFallback is set for ${NAME:-x} and the like.
	HasFallback bool
	Path        manifest.Path
}

// Script is everything that a container's command and args show, in the order written.
type Script struct {
	Commands    []Command
	Assignments []Assignment
	References  []Reference
	// Redirected holds the files named after < and >, and the text of here-documents.
	Redirected []Word
	// Entrypoint means that the image picks the program, and Commands is read from args alone.
	Entrypoint bool
	// Unreadable means that some script did not parse, so more may run than Commands shows.
	Unreadable bool
}

// Of reads a container's command, once however often it is asked.
func Of(c *workload.Container) *Script {
	return workload.Once(&c.Memo, func() Script {
		r := reader{script: Script{Entrypoint: len(c.Command) == 0}}
		words := make([]Word, 0, len(c.Command)+len(c.Args))
		words = r.appendArguments(words, c.Command, c.Path, "command")
		words = r.appendArguments(words, c.Args, c.Path, "args")
		if r.script.Entrypoint && len(words) > 0 && words[0].Text == "-c" {
			words = slices.Insert(words, 0, Word{Text: "sh", Known: true, Path: words[0].Path})
		}
		r.addCommand(Command{Words: words}, 0)
		return r.script
	})
}

// Find returns the commands that run one of the programs.
func (s *Script) Find(programs ...string) []*Command {
	var found []*Command
	for i := range s.Commands {
		if slices.Contains(programs, s.Commands[i].Program()) {
			found = append(found, &s.Commands[i])
		}
	}
	return found
}

// Runs reports whether any command runs one of the programs.
func (s *Script) Runs(programs ...string) bool { return len(s.Find(programs...)) > 0 }

// Words yields every word of every command, assignment and redirection. Comments are left out.
func (s *Script) Words(yield func(Word) bool) {
	for _, command := range s.Commands {
		for _, word := range command.Words {
			if !yield(word) {
				return
			}
		}
	}
	for _, assignment := range s.Assignments {
		if !yield(assignment.Value) {
			return
		}
	}
	for _, word := range s.Redirected {
		if !yield(word) {
			return
		}
	}
}
