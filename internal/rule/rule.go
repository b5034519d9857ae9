// Package rule defines what a rule is given and what it gives back.
package rule

import (
	"io/fs"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Rule is one check, with its documentation.
type Rule struct {
	ID string
	// Family is filled in by the Set that lists the rule, unless the rule names another.
	Family   string
	Severity Severity
	// Summary says in one sentence what holds for a sound job.
	Summary string
	// Why says what happens otherwise, and when the rule keeps quiet.
	Why string
	// Source names the upstream project and file that the rule rests on.
	Source string

	// Kinds limits Check to some kinds of job. Nil means all.
	Kinds []workload.Kind
	// Check is called for each job.
	Check func(*Pass)
	// CheckDocument is called for each document, job or not. Pass.Workload may be nil.
	CheckDocument func(*Pass)
	// FilesOnly marks a rule about what the API server refuses or prunes before a webhook is called.
	// Such a rule's fixes show what the author meant, so that one slip does not draw several errors.
	FilesOnly bool
	// Injection says whether the webhook applies the rule's fixes.
	Injection Injection

	examples fs.FS
}

// Injection makes a rule a mutator.
type Injection uint8

// Whether a rule's fixes are injected, unless the config says otherwise.
const (
	NeverInjected Injection = iota
	InjectedByDefault
	InjectedIfEnabled
)

// Set is the rules of one package.
type Set struct {
	Family string
	// Summary opens the family's page in the docs.
	Summary string
	Rules   []*Rule
}

// NewSet lists rules under a family. Each rule's example is examples/<id>.yaml in the file system.
func NewSet(family, summary string, examples fs.FS, rules ...*Rule) Set {
	for _, r := range rules {
		if r.Family == "" {
			r.Family = family
		}
		r.examples = examples
	}
	return Set{Family: family, Summary: summary, Rules: rules}
}

// Example returns the rule's example in the form that package example reads, or nil.
func (r *Rule) Example() []byte {
	if r.examples == nil {
		return nil
	}
	text, _ := fs.ReadFile(r.examples, "examples/"+r.ID+".yaml")
	return text
}
