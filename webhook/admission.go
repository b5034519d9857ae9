package webhook

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// The decisions, as the metrics and the log name them.
const (
	allowed   = "allowed"
	exempt    = "exempt"
	mutated   = "mutated"
	denied    = "denied"
	wouldDeny = "would_deny"
)

// checkFailed is the linter's rule for a check that could not run. Its severity holds here too.
const checkFailed = "check-failed"

// admission is one request being decided. It is allowed until something says otherwise.
type admission struct {
	*handler
	ctx     context.Context
	engine  *engine.Engine
	session *live.Session
	hook    hook
	mode    config.Mode

	request  *request
	object   *manifest.Object
	response response
	decision string
}

func (a *admission) run() {
	a.decision = exempt
	if !a.request.writesObject() {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			a.response, a.decision = response{UID: a.request.UID, Allowed: true}, allowed
			a.metrics.failures.WithLabelValues(a.hook.name).Inc()
			a.log.Error("internal error; the request was allowed", "hook", a.hook.name, "panic", fmt.Sprintf("%T", cause), "stack", string(debug.Stack()))
		}
	}()
	if a.object = a.request.object(); !a.byOperator() {
		a.decision = allowed
		a.hook.decide(a)
	}
	a.metrics.decisions.WithLabelValues(a.hook.name, string(a.request.Operation), kindLabel(a.object.Identity), string(a.mode), a.decision).Inc()
}

// byOperator reports whether a trusted controller is running a job that has already been judged.
// What it creates for a kind that we never see, such as a Volcano CronJob, is judged as usual.
func (a *admission) byOperator() bool {
	if !slices.Contains(a.engine.Config().Webhook.Operators, a.request.UserInfo.Username) {
		return false
	}
	if a.request.Operation == rule.Update {
		return true
	}
	child := manifest.View[metav1.PartialObjectMetadata](a.object)
	if child == nil {
		return false
	}
	parent := metav1.GetControllerOfNoCopy(child)
	return parent != nil && workload.IsJob(*parent)
}

func (a *admission) input() engine.Input {
	in := engine.Input{Object: a.object, Request: a.request.forRules()}
	if a.session != nil {
		in.Inventory = a.session
	}
	return in
}

func (a *admission) oldObject() *manifest.Object {
	return manifest.FromJSON(a.object.Identity, a.request.OldObject)
}

// mutate never denies: what it cannot read, the schema or the validator will explain.
func (a *admission) mutate() {
	if a.mode == config.Audit {
		return
	}
	var m engine.Mutation
	var err error
	if a.request.Operation == rule.Create {
		m, err = a.engine.Mutate(a.ctx, a.input())
	} else {
		m, err = a.engine.Restore(a.ctx, a.object, a.oldObject())
	}
	if err == nil && len(m.Operations) > 0 {
		a.response.Patch, err = encodePatch(m.Operations)
	}
	switch {
	case err != nil:
		a.response.Patch = nil
		a.recordFailure(err)
	case len(m.Operations) > 0:
		a.response.PatchType, a.decision = "JSONPatch", mutated
		for _, id := range m.Injected {
			a.metrics.mutations.WithLabelValues(id).Inc()
		}
	}
}

func (a *admission) validate() {
	in := a.input()
	if a.mode == config.Audit && a.request.Operation == rule.Create {
		// To foretell what enforcing would do, judge the job as it would have been mutated.
		if m, err := a.engine.Mutate(a.ctx, in); err == nil && len(m.Injected) > 0 {
			in.Object = m.Object
			a.annotate("would-inject", m.Injected)
		}
	}
	findings, err := a.judge(in)
	if a.session != nil && slices.ContainsFunc(findings, (*rule.Finding).IsError) && a.session.Refresh() {
		findings, err = a.judge(in)
	}
	if err != nil {
		a.recordFailure(err)
		findings = append(findings, a.failureFinding(in.Object, err))
	}
	a.conclude(in.Object, findings)
}

func (a *admission) judge(in engine.Input) ([]*rule.Finding, error) {
	if a.request.Operation == rule.Update {
		verdict, err := a.engine.ValidateUpdate(a.ctx, in, a.oldObject())
		return verdict.Findings, err
	}
	verdict, err := a.engine.Validate(a.ctx, in)
	return verdict.Findings, err
}

// failureFinding keeps a job that breaks a check from slipping past it. Updates fail open.
func (a *admission) failureFinding(job *manifest.Object, err error) *rule.Finding {
	severity := a.engine.Grade(checkFailed, rule.Error)
	if a.request.Operation == rule.Update {
		severity = min(severity, rule.Warning)
	}
	return &rule.Finding{Rule: checkFailed, Severity: severity, Object: job, Message: strings.ReplaceAll(err.Error(), "\n", "; ")}
}

func (a *admission) conclude(job *manifest.Object, findings []*rule.Finding) {
	var errs, warnings []*rule.Finding
	for _, f := range findings {
		switch f.Severity {
		case rule.Error:
			errs = append(errs, f)
		case rule.Warning:
			warnings = append(warnings, f)
		default:
			continue
		}
		a.metrics.findings.WithLabelValues(f.Rule, f.Severity.String(), string(a.mode)).Inc()
	}
	a.annotate("errors", ruleIDs(errs))
	a.annotate("warnings", ruleIDs(warnings))
	switch {
	case len(errs) == 0:
	case a.mode == config.Enforce:
		a.response.Allowed, a.response.Status, a.decision = false, denial(job, errs), denied
	default:
		a.response.Warnings, a.decision = warningLines("would be denied: ", job, errs), wouldDeny
	}
	a.response.Warnings = append(a.response.Warnings, warningLines("", job, warnings)...)
	if a.mode == config.Audit {
		a.response.Warnings = nil
	}
	if len(errs) > 0 {
		a.log.Info("job has errors", a.logFields("decision", a.decision, "rules", ruleIDs(errs))...)
	}
}

// annotate adds to the API server's audit log, which puts the webhook's name before the key.
func (a *admission) annotate(key string, ids []string) {
	if len(ids) == 0 {
		return
	}
	if a.response.AuditAnnotations == nil {
		a.response.AuditAnnotations = make(map[string]string)
	}
	a.response.AuditAnnotations[key] = strings.Join(ids, ",")
}

// recordFailure leaves out the error's text, which may quote the manifest.
func (a *admission) recordFailure(err error) {
	a.metrics.failures.WithLabelValues(a.hook.name).Inc()
	if ids := engine.FailedRules(err); len(ids) > 0 {
		a.log.Error("rules failed to run", a.logFields("rules", ids)...)
	} else {
		a.log.Warn("the object could not be decoded or patched", a.logFields()...)
	}
}

func (a *admission) logFields(more ...any) []any {
	return append(more, "hook", a.hook.name, "mode", string(a.mode), "operation", string(a.request.Operation), "dryRun", a.request.DryRun,
		"kind", kindLabel(a.object.Identity), "namespace", a.object.Namespace, "name", a.object.DisplayName(), "uid", a.request.UID)
}

func ruleIDs(findings []*rule.Finding) []string {
	var ids []string
	for _, f := range findings {
		if !slices.Contains(ids, f.Rule) {
			ids = append(ids, f.Rule)
		}
	}
	return ids
}
