package heat

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// WaitNeverEnds is a warning because a signal may come from outside the stack.
var WaitNeverEnds = rule.Rule{
	ID:       "heat-wait-never-ends",
	Severity: rule.Warning,
	Summary:  "A wait condition can get as many signals as it counts.",
	Why: "The stack fails at the timeout if nothing is given the handle, if all that have it wait for the condition themselves, " +
		"or if the signals share an id and so overwrite each other. A handle that an output shows may be signalled from outside, and is left alone.",
	Source: "openstack/heat: heat/engine/resources/wait_condition.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, w := range t.waits() {
			count := t.orDefault(w.properties.get("count"))
			needed, _ := count.number()
			switch ids := t.signalIDs(w.handle); {
			case len(w.senders) == 0:
				p.Reportf(w.properties.path.Field("handle"), "nothing is given %q, so nothing can signal %q", w.handle.name, w.name).
					Helpf("pass the handle's curl_cli to a server's user_data")
			case w.deadlocked():
				p.Reportf(w.path, "%q should signal %q, but is created only after it", w.senders[0].name, w.name).
					Helpf("turn the dependency round")
			case len(ids) > 0 && float64(len(ids)) < needed:
				p.Reportf(count.path, "%q counts %g signals, but those with one id count once, and the only id is %s", w.name, needed, strings.Join(ids, " or ")).
					Helpf("give each sender its own id, or leave the id out")
			}
		}
	}),
}

// WaitStartsEarly is a note because many sound templates allow for it in the timeout.
var WaitStartsEarly = rule.Rule{
	ID:       "heat-wait-starts-early",
	Severity: rule.Note,
	Summary:  "A wait condition depends on what signals it.",
	Why:      "Otherwise its clock starts with the stack, and the timeout must also cover building the network and the servers.",
	Source:   "openstack/heat: heat/engine/resources/openstack/heat/wait_condition.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, w := range t.waits() {
			before := w.ancestors()
			if len(w.senders) > 0 && !w.deadlocked() && !slices.ContainsFunc(w.senders, func(r *resource) bool { return before[r] }) {
				p.Reportf(w.path, "the timeout of %q starts before %q is built", w.name, w.senders[0].name).
					Helpf("add depends_on: %s", w.senders[0].name)
			}
		}
	}),
}

// wait is a wait condition whose signals can only come from this template.
type wait struct {
	*resource
	handle  *resource
	senders []*resource
}

func (t *template) waits() []wait {
	var waits []wait
	for _, r := range t.ofType(waitType) {
		handle := t.referent(r.properties.get("handle"))
		if handle == nil || handle.kind != handleType || handle.properties.Get("signal_transport").Str() == "NO_SIGNAL" {
			continue
		}
		w, holders := wait{resource: r, handle: handle}, []*resource{handle}
		for i := 0; i < len(holders); i++ {
			for _, user := range holders[i].users {
				switch {
				case user.kind == waitType || slices.Contains(holders, user):
				case user.isText():
					holders = append(holders, user)
				default:
					w.senders = append(w.senders, user)
				}
			}
		}
		if !slices.ContainsFunc(t.calls, func(c *call) bool { return c.owner == nil && slices.Contains(holders, t.named[c.resourceName().Str()]) }) {
			waits = append(waits, w)
		}
	}
	return waits
}

func (w wait) deadlocked() bool {
	return !slices.ContainsFunc(w.senders, func(sender *resource) bool { return !sender.ancestors()[w.top] })
}

var constantID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"id\\?"\s*:\s*\\?"?([\w.-]+)\\?"?\s*[,}]`) })

// signalIDs lists the ids that a handle is signalled with, or nothing unless all are constant.
func (t *template) signalIDs(handle *resource) []string {
	var ids []string
	for _, c := range t.calls {
		if c.resourceName().Str() != handle.name || c.owner == nil || c.owner.kind == waitType {
			continue
		}
		if c.outer == nil || !c.outer.replaces() {
			return nil
		}
		variable, known := t.filledLater(c)
		_, command := c.args.path.Parent().Split()
		script := c.outer.args.Get("template").Str()
		if !known || !strings.Contains(script, command.Key) {
			return nil
		}
		for line := range strings.Lines(script) {
			if !strings.Contains(line, command.Key) || strings.Contains(line, "FAILURE") {
				continue
			}
			match := constantID().FindStringSubmatch(line)
			if match == nil || slices.ContainsFunc(variable, func(key string) bool { return strings.Contains(match[1], key) }) {
				return nil
			}
			ids = append(ids, match[1])
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
