package rule

import (
	"context"
	"fmt"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Operation is what is being done to an object at admission.
type Operation string

// The operations that are admitted.
const (
	Create Operation = "CREATE"
	Update Operation = "UPDATE"
)

// Request describes an admission request.
type Request struct {
	Operation Operation
	User      string
	Groups    []string
	DryRun    bool
}

// Pass is one object being shown to the rules, one after another.
type Pass struct {
	Context context.Context
	// Object.Tree() costs a parse in the webhook, so a rule about jobs reads Workload.
	Object   *manifest.Object
	Workload *workload.Workload
	Settings *settings.Settings
	// Request is nil outside admission.
	Request   *Request
	Inventory inventory.Inventory
	// Injects reports whether the webhook would apply that mutator's fixes to this job.
	Injects func(id string) bool
	// Memo is shared by all the rules that see this object.
	Memo workload.Memo

	rule     *Rule
	findings []*Finding
}

// Run shows the object to one rule.
func (p *Pass) Run(r *Rule, check func(*Pass)) []*Finding {
	p.rule, p.findings = r, nil
	check(p)
	return p.findings
}

// Reportf records a finding at a field, which need not exist. Chain the Finding's methods to say more.
func (p *Pass) Reportf(path manifest.Path, format string, args ...any) *Finding {
	finding := &Finding{Rule: p.rule.ID, Severity: p.rule.Severity, Object: p.Object, Path: path, Message: fmt.Sprintf(format, args...)}
	p.findings = append(p.findings, finding)
	return finding
}

// Creating reports whether the object is being created through the webhook.
func (p *Pass) Creating() bool { return p.Request != nil && p.Request.Operation == Create }

// Updating reports whether the object is being changed through the webhook.
func (p *Pass) Updating() bool { return p.Request != nil && p.Request.Operation == Update }

// Get looks up an object; a namespaced one, in the namespace of the object being checked.
func (p *Pass) Get(kind inventory.Kind, name string) inventory.Result {
	return p.Inventory.Get(p.Context, kind, p.namespaceFor(kind), name)
}

// List returns the known objects of a kind; namespaced ones, from that same namespace.
func (p *Pass) List(kind inventory.Kind) []*manifest.Object {
	return p.Inventory.List(p.Context, kind, p.namespaceFor(kind))
}

func (p *Pass) namespaceFor(kind inventory.Kind) string {
	if kind.Namespaced {
		return p.Object.Namespace
	}
	return ""
}
